// A right program is accepted whatever its runtime's defaults are, and however its files are named and saved.
#include "tests/support/system.hpp"

namespace xorjudge::testing {
namespace {

struct AbruptProgram {
    const char* id;
    const char* file;
    const char* source;  // prints "é" on 100,000 lines, and ends at once; has a comment in Latin-1
};

const auto abrupt_programs = ::testing::Values(
    AbruptProgram{"c", "a.c",
                  "// Beno\xEEt\r\n#include <stdio.h>\r\n#include <stdlib.h>\r\n"
                  "int main() { for (int i = 0; i < 100000; ++i) puts(\"é\"); exit(0); }\r\n"},
    AbruptProgram{"pypy3", "a.py", "# Beno\xEEt\r\nimport sys\r\nprint('é\\n' * 100000)\r\nsys.exit()\r\n"},
    AbruptProgram{"cpython", "a.py", "# Beno\xEEt\r\nprint('é\\n' * 100000)\r\nexit()\r\n"},
    AbruptProgram{"python2", "a.py", "# Beno\xEEt\r\nprint u'é\\n' * 100000\r\nexit()\r\n"},
    AbruptProgram{"java", "a.java",
                  "// Beno\xEEt\r\nclass A { public static void main(String[] a) {\r\n"
                  "System.out.print(\"é\\n\".repeat(100000)); System.exit(0); } }\r\n"},
    AbruptProgram{"kotlin", "a.kt",
                  "// Beno\xEEt\r\nfun main() { print(\"é\\n\".repeat(100000)); System.exit(0) }\r\n"},
    AbruptProgram{"rust", "a.rs",
                  "// Beno\xEEt\r\nfn main() { print!(\"{}\", \"é\\n\".repeat(100000)); std::process::exit(0); }\r\n"},
    AbruptProgram{"javascript", "a.js", "// Beno\xEEt\r\nconsole.log('é\\n'.repeat(100000)); process.exit();\r\n"},
    AbruptProgram{"go", "a.go",
                  "// Beno\xEEt\r\npackage main\r\nimport (\"fmt\"; \"os\"; \"strings\")\r\n"
                  "func main() { fmt.Print(strings.Repeat(\"é\\n\", 100000)); os.Exit(0) }\r\n"});

class EachRuntime : public JudgeTest, public ::testing::WithParamInterface<AbruptProgram> {};

TEST_P(EachRuntime, KeepsAllOutputAtAnAbruptExitAndReadsAFileFromWindows) {
    const auto& [id, file, source] = GetParam();
    const std::string answer = replace_all(std::string(100'000, '\n'), "\n", "é\n");
    FileTexts cases;
    for (const std::string name : {"1", "2", "3"})
        cases.insert({{"data/secret/" + name + ".in", name + "\n"}, {"data/secret/" + name + ".ans", answer}});
    write_problem(cases, "limits: {time_limit: 10, memory: 256}\n");
    const Json result = submit(file, source, {"--language", id});
    SKIP_IF_UNAVAILABLE(missing_language(result));
    EXPECT_THAT(result, Gets("AC"));
    EXPECT_THAT(result.value("language_name", ""), ::testing::ContainsRegex(" [0-9]+\\.[0-9]+"));
}

INSTANTIATE_TEST_SUITE_P(Real, EachRuntime, abrupt_programs, [](const auto& program) { return program.param.id; });

class Runtimes : public JudgeTest {
protected:
    void SetUp() override { write_problem({}, "limits: {time_limit: 10, memory: 512}\n"); }
    void use_system_python() { extra_environment = {"PATH=/usr/bin:/bin"}; }  // a version manager's shims are slow
};

TEST_F(Runtimes, PythonHasNoCapOnDigitsAndRecursesDeeply) {
    use_system_python();
    const std::string source = "def deep(n): return deep(n - 1) if n else 6\nhuge = 1" + std::string(5000, '0') +
                               "\nprint(deep(100000) + int(str(huge)) - huge)\n";
    for (const char* language : {"pypy3", "cpython"})
        EXPECT_THAT(submit("a.py", source, {"--language", language}), Gets("AC"));
}

TEST_F(Runtimes, ARustThreadHasALargeStack) {
    EXPECT_THAT(submit("a.rs",
                       "fn main() { std::thread::spawn(|| { let big = [6u8; 1 << 24];\n"
                       "println!(\"{}\", unsafe { std::ptr::read_volatile(&big[9]) }); }).join().unwrap(); }"),
                Gets("AC"));
}

TEST_F(Runtimes, NodeWaitsForTheInteractorsReply) {
    write_problem({{"output_validator/slow.c", c_checker(R"(int x; usleep(500000); puts("5"); fflush(stdout);
                                                      return scanf("%d", &x) == 1 && x == 6 ? 42 : 43;)")}},
                  "type: interactive\nlimits: {time_limit: 10}\n");
    EXPECT_THAT(submit("a.mjs",
                       "import { readSync } from 'fs';\nconst reply = Buffer.alloc(1);\n"
                       "readSync(process.stdin.fd, reply);\nconsole.log(Number(reply) + 1);\n"),
                Gets("AC"));
}

TEST_F(Runtimes, PyPyIsNamedAndNewerPythonSaysHowToChooseCPython) {
    use_system_python();
    const Json old = submit("a.py", "try:\n    print(6)\nexcept* ValueError:\n    pass\n");
    EXPECT_THAT(old["language_name"], ::testing::StartsWith("Python 3 (PyPy 3."));
    EXPECT_THAT(old, ::testing::AnyOf(Gets("AC"), GetsSaying("CE", "--language cpython")));
    EXPECT_THAT(submit("a.py", "print((63).bit_count())"),
                ::testing::AnyOf(Gets("AC"), GetsSaying("RTE", "--language cpython")));
    EXPECT_THAT(submit("a.py", "import __pypy__", {"-l", "cpython"}), GetsSaying("RTE", "--language pypy3"));
    EXPECT_THAT(submit("a.py", "print(6")["message"], Not(HasSubstr("--language")));
    EXPECT_THAT(judge({"run", "problem", "a.py"}).out, HasSubstr("Python 3 (PyPy 3."));
}

TEST_F(Runtimes, JavaWithoutAMainThatCanStartIsCe) {
    EXPECT_THAT(submit("a.java",
                       "public class Test { static long big = 1L << 40; public static void Main(String[] a) {}\n"
                       "static void main(int n) {} }"),
                GetsSaying("CE", "public static void main(String[] args)"));
    EXPECT_THAT(submit("a.java",
                       "class Main { void main(int n) {} }\n"
                       "class B { public static void main(String... a) { System.out.println(6); } }"),
                Gets("AC"));
}

TEST_F(Runtimes, JavaScriptHasItsUsualExtensionsAndEntryPoints) {
    EXPECT_THAT(submit("a.cjs", "require('fs'); console.log(6);"), Gets("AC"));
    EXPECT_THAT(submit("b.js", "import fs from 'fs';\nconsole.log(await 6);"), Gets("AC"));
    files.write("folder/index.js", "console.log(require('./six'));");
    files.write("folder/six.js", "module.exports = 6;");
    EXPECT_THAT(submit("folder", ""), Gets("AC"));
}

}  // namespace
}  // namespace xorjudge::testing
