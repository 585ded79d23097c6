// Every language, with its real compiler or runtime.
#include "tests/support/system.hpp"

namespace xorjudge::testing {
namespace {

struct LanguageSample {
    const char* id;
    const char* file;
    const char* right;
    const char* broken;
    const char* memory_hog;  // bounded at about 1 GiB
};

constexpr const char* python_hog = "kept = [bytearray(b'x') * 2**20 for _ in range(1000)]";

const auto samples = ::testing::Values(
    LanguageSample{
        "cpp", "a.cc",
        "#include <concepts>\n#include <cstdio>\nstatic_assert(std::integral<int> && __cplusplus == 202002); int "
        "main() { puts(\"6\"); }",
        "int main() { oops }",
        "#include <cstring>\nchar all[1 << 30]; int main(int n, char**) { memset(all, n, sizeof all); }"},
    LanguageSample{
        "c", "a.c",
        "#include <stdio.h>\n#include <math.h>\nint main(int class, char** v) { printf(\"%.0f\", sqrt(35 + class)); }",
        "oops", "#include <string.h>\nchar all[1 << 30]; int main(int n, char** v) { memset(all, n, sizeof all); }"},
    LanguageSample{
        "pypy3", "a.py",
        "import sys\na, b = map(int, open('/dev/stdin').read().split())\nprint(a ^ b, end=sys.implementation.name[4:])",
        "def oops(:", python_hog},
    LanguageSample{"cpython", "a.py", "import sys\nprint(6 if sys.implementation.name == 'cpython' else 0)",
                   "def oops(:", python_hog},
    LanguageSample{
        "java", "a.java", "class Solution { public static void main(String[] a) { System.out.println(6); } }",
        "class oops {",
        "class A { public static void main(String[] a) { var kept = new java.util.ArrayList<long[]>(); for (int i = "
        "0; i < 1000; i++) kept.add(new long[1 << 17]); } }"},
    LanguageSample{"kotlin", "a.kt", "fun main() { println(6) }", "fun main() { oops( }",
                   "fun main() { println(List(1000) { LongArray(1 shl 17) }.size) }"},
    LanguageSample{"rust", "my-solution.rs",
                   "fn main() { println!(\"{}\", std::thread::spawn(|| 6).join().unwrap()); }", "fn oops(",
                   "fn main() { let all = vec![1u8; 1 << 30]; println!(\"{:p}\", all.as_ptr()); }"},
    LanguageSample{"javascript", "a.js",
                   "const [a, b] = require('fs').readFileSync('/dev/stdin', 'utf8').split(' '); console.log(a ^ b);",
                   "function oops(",
                   "const kept = []; for (let i = 0; i < 1000; i++) kept.push(new Array(1 << 17).fill(i));"},
    LanguageSample{
        "go", "a.go",
        "package main\nimport \"fmt\"\nfunc main() { c := make(chan int); go func() { c <- 6 }(); fmt.Println(<-c) }",
        "package main\nfunc oops(",
        "package main\nfunc main() { all := make([]byte, 1<<30); for i := range all { all[i] = 1 } }"});

class EachLanguage : public JudgeTest, public ::testing::WithParamInterface<LanguageSample> {};

TEST_P(EachLanguage, StartsIn64MiBAndGetsAcCeAndMleAtBothLevels) {
    const LanguageSample& sample = GetParam();
    write_problem({}, "limits: {time_limit: 10, memory: 64}\n");
    for (const sandbox::SandboxLevel level : {sandbox::SandboxLevel::namespaces, sandbox::SandboxLevel::landlock}) {
        if (!why_unavailable(level).empty()) continue;
        const Strings options{"--language", sample.id, "--sandbox", std::string(sandbox::to_string(level))};
        SCOPED_TRACE(sandbox::to_string(level));
        // The blank line makes it a new program, to be compiled at this level too.
        const Json right = submit(
            sample.file, sample.right + std::string(level == sandbox::SandboxLevel::landlock ? "\n" : ""), options);
        SKIP_IF_UNAVAILABLE(missing_language(right));
        EXPECT_THAT(right, Gets("AC"));
        EXPECT_THAT(submit(sample.file, sample.memory_hog, options), Gets("MLE"));
    }
    EXPECT_THAT(submit(sample.file, sample.broken), GetsSaying("CE", sample.file));
}

INSTANTIATE_TEST_SUITE_P(Real, EachLanguage, samples, [](const auto& sample) { return sample.param.id; });

using Languages = JudgeTest;

TEST_F(Languages, TheCppStandardCanBeChosen) {
    const std::string source =
        "#include <cstdio>\nint main() { puts(__cplusplus < 202002 ? \"17\" : __cplusplus > 202002 ? \"23\" : \"20\"); "
        "}";
    EXPECT_THAT(submit("a.cpp", source, {"--language", "cpp17"}), GetsSaying("WA", "got '17'"));
    EXPECT_THAT(submit("a.cpp", source, {"--language", "C++23"}), GetsSaying("WA", "got '23'"));
}

TEST_F(Languages, PythonIsPyPyWhereItIsInstalled) {
    const std::string source = "import sys\nprint(sys.implementation.name)";
    EXPECT_THAT(submit("a.py", source), GetsSaying("WA", "got 'pypy'"));
    fs::create_directory(files / "bin");
    fs::create_symlink("/usr/bin/python3", files / "bin/python3");
    extra_environment = {"PATH=" + (files / "bin").string()};
    EXPECT_THAT(submit("a.py", source), GetsSaying("WA", "got 'cpython'"));
}

TEST_F(Languages, RecursionMayGoAMillionDeep) {
    write_problem({}, "limits: {time_limit: 20, memory: 1024}\n");
    EXPECT_THAT(
        submit(
            "a.cpp",
            "#include <cstdio>\nint deep(int n) { volatile char f[99] = {}; return n ? deep(n - 1) + f[n & 1] : 6; }\n"
            "int main() { printf(\"%d\", deep(1000000)); }"),
        Gets("AC"));
    EXPECT_THAT(submit("a.java",
                       "public class A { static int deep(int n) { return n == 0 ? 6 : deep(n - 1) ^ 1; }\n"
                       "public static void main(String[] a) { System.out.println(deep(1000000)); } }"),
                Gets("AC"));
    EXPECT_THAT(submit("a.js", "const deep = n => n ? deep(n - 1) ^ 1 : 6; console.log(deep(1000000));"), Gets("AC"));
    for (const char* language : {"pypy3", "cpython"}) {
        EXPECT_THAT(submit("a.py",
                           "import sys\nsys.setrecursionlimit(10**7)\ndef deep(n): return deep(n - 1) ^ 1 if n else "
                           "6\nprint(deep(10**6))",
                           {"--language", language}),
                    Gets("AC"));
    }
}

TEST_F(Languages, JavaMayFillTheLimitAndMakeGarbageButNotExceedIt) {
    write_problem({}, "limits: {time_limit: 10, memory: 256}\n");
    const auto java = [&](const std::string& body) {
        return submit("a.java", "class A { static Object kept; public static void main(String[] a) { " + body +
                                    " System.out.println(6); } }");
    };
    EXPECT_THAT(java("byte[] all = new byte[250 << 20]; for (int i = 0; i < 2000; i++) kept = new byte[1 << 20]; "
                     "all[a.length] = 1;"),
                Gets("AC"));
    EXPECT_THAT(java("kept = new long[1 << 28];"), Gets("MLE"));
    EXPECT_THAT(java("if (a.length == 0) throw new OutOfMemoryError();"), Gets("RTE"));
    EXPECT_THAT(java("System.exit(3);"), Gets("RTE"));
}

TEST_F(Languages, JavaFindsItsClassWhateverTheFileIsCalled) {
    EXPECT_THAT(submit("a.java",
                       "\xEF\xBB\xBFpackage my.contest;\r\n// public class Bar {\r\nclass Helper {}\r\n"
                       "public class Foo { public static void main(String[] a) { System.out.println(6); } }\r\n"),
                Gets("AC"));
}

TEST_F(Languages, JavaMayReadAFileThroughAChannel) {
    EXPECT_THAT(submit("a.java",
                       "class A { public static void main(String[] a) throws Exception { "
                       "var in = new java.util.Scanner(new java.io.File(\"/dev/stdin\")); "
                       "System.out.println(in.nextLong() ^ in.nextLong()); } }"),
                Gets("AC"));
}

TEST_F(Languages, APythonFileMayBeNamedAfterAModuleThatItImports) {
    EXPECT_THAT(submit("random.py", "import random\nprint(random.randint(6, 6))"), Gets("AC"));
    const Json crash = submit("random.py", "\n1 / 0");
    EXPECT_THAT(crash["cases"][0]["stderr"], HasSubstr("File \"random.py\", line 2"));
}

TEST_F(Languages, OddNamesEncodingsAndLocalesDoNotMatter) {
    write_problem();
    extra_environment = {"LANG=de_DE.ISO-8859-1", "LC_ALL=tr_TR.UTF-8", "LANGUAGE=fr", "CPLUS_INCLUDE_PATH=/nowhere"};
    for (const std::string name : {"it's Σ 1.cpp", "-o.cpp", "@list.cpp", "$(x);.cpp", "UPPER.CPP"}) {
        files.write(name, "\xEF\xBB\xBF#include <cstdio>\r\nint main() { puts(\"6\"); } // \xFF\r\n");
        EXPECT_EQ(judge({"run", "problem", "--", name}).code, 0) << name;
    }
}

TEST_F(Languages, ASubmissionMayBeAFolder) {
    files.write("cpp/main.cpp", "#include <cstdio>\n#include \"lib/six.hpp\"\nint main() { printf(\"%d\", six()); }");
    files.write("cpp/lib/six.hpp", "int six();");
    files.write("cpp/lib/six.cpp", "int six() { return 6; }");
    files.write("python/__main__.py", "from six_module import SIX\nprint(SIX)");
    files.write("python/six_module.py", "SIX = 6");
    files.write("java/Main.java",
                "public class Main { public static void main(String[] a) { System.out.println(Six.VALUE); } }");
    files.write("java/Six.java", "class Six { static int VALUE = 6; public static void main(String[] a) {} }");
    for (const char* folder : {"cpp", "python", "java"}) EXPECT_THAT(submit(folder, ""), Gets("AC"));
}

TEST_F(Languages, AMissingOrBrokenCompilerIsNamedAndIsNoVerdict) {
    files.write("config/xorjudge/languages.yaml", "languages: {c: {flags: [--no-such-flag]}}");
    EXPECT_THAT(submit("a.c", xor_solution()), GetsSaying("none", "cannot build even a small program"));
    extra_environment = {"PATH=/nowhere"};
    const Json missing = submit("a.java", "class A {}");
    EXPECT_THAT(missing, GetsSaying("none", "the package default-jdk-headless"));
    EXPECT_EQ(missing["code"], 3);
}

TEST_F(Languages, AnOlderCppForSubmissionsLeavesTheLibrariesWorking) {
    files.write("config/xorjudge/languages.yaml", "languages: {cpp: {standard: gnu++17}}\n");
    write_problem({{"submissions/accepted/a.cpp",
                    "#include \"generators/random.hpp\"\nint main() { __builtin_puts(\"6\"); }\n"}});
    EXPECT_EQ(judge({"run", "problem", "problem/submissions/accepted/a.cpp"}).code, 0);
    EXPECT_THAT(submit("b.cpp", "static_assert(__cplusplus == 201703);\nint main() { __builtin_puts(\"6\"); }\n"),
                Gets("AC"));
}

TEST_F(Languages, AUserCanAddOne) {
    files.write("config/xorjudge/languages.yaml",
                "languages:\n  shell:\n    extensions: [.sh]\n    tool: sh\n    run: ['{tool}', '{sources}']\n");
    const Json result = submit("a.sh", "read a b; echo $((a ^ b))");
    EXPECT_THAT(result, Gets("AC"));
    EXPECT_EQ(result["language"], "shell");
}

TEST_F(Languages, ThePrecompiledHeaderIsUsedAndChangesNoMeaning) {
    write_problem();
    files.write("config/xorjudge/languages.yaml",
                "languages: {cpp: {flags: [-std=gnu++20, -H]}}");  // -H lists the headers read
    const std::string all = "#include <bits/stdc++.h>\n";
    EXPECT_THAT(submit("a.cpp", all + "oops"), GetsSaying("CE", "! .precompiled/bits/stdc++.h.gch"));
    EXPECT_THAT(submit("a.cpp", all + all + "int main() { std::cout << 6; }"), Gets("AC"));
    EXPECT_THAT(submit("a.cpp", "#define _GLIBCXX_ASSERTIONS\n" + all +
                                    "int main() { std::vector<int> v(1); v.reserve(9); std::cout << 6 + v[1] * 0; }"),
                Gets("RTE"));
    EXPECT_THAT(submit("a.cpp", "#define NDEBUG\n" + all + "int main() { assert(false); std::cout << 6; }"),
                Gets("AC"));
    EXPECT_THAT(submit("a.cpp", "// " + all + "int main() { std::cout << 6; }"), Gets("CE"));
    EXPECT_THAT(submit("a.cpp", "#include <cstdio>\nint count = 6, vector; int main() { printf(\"%d\", count); }"),
                Gets("AC"));
}

using Compiling = SandboxLevelTest;

TEST_P(Compiling, ABombIsCeNamingTheLimitAndIsNotRemembered) {
    write_problem({}, "limits: {time_limit: 1, compilation_time: 2, compilation_memory: 128}\n");
    EXPECT_THAT(submit("a.cpp", "#include \"/dev/zero\"\n"), GetsSaying("CE", "memory limit of 128 MiB"));
    EXPECT_THAT(submit("a.cpp", "char all[1500 << 20] = {1}; int main() { return all[0]; }"),
                GetsSaying("CE", "limit"));
    const std::string templates =
        "template <int N, long M> struct T { enum { v = T<N - 1, 2 * M>::v + T<N - 1, 2 * M + 1>::v }; };\n"
        "template <long M> struct T<0, M> { enum { v = 1 }; }; int main() { return T<22, 1>::v; }";
    write_problem({}, "limits: {time_limit: 1, compilation_time: 1}\n");
    EXPECT_THAT(submit("a.cpp", templates), GetsSaying("CE", "time limit of 1 s"));
    EXPECT_THAT(judge({"run", "problem", "a.cpp", "--why"}).err, HasSubstr("compile a.cpp"));
}

TEST_P(Compiling, LongDiagnosticsKeepTheirStartAndMarkTheCut) {
    std::string source;
    for (int i = 0; i < 1000; ++i) source += "#error number " + std::to_string(i) + "\n";
    const std::string message = submit("a.c", source)["message"];
    EXPECT_THAT(message, ::testing::StartsWith("a.c:1:2: error: #error number 0"));
    EXPECT_THAT(message, ::testing::EndsWith("[the rest is cut]"));
    EXPECT_LT(message.size(), 20000U);
}

TEST_P(Compiling, AShimUnderAClosedHomeWorksAndTheRestOfTheHomeStaysHidden) {
    const std::string real =
        files.write_script("home/.manager/versions/3/bin/python3", "exec /usr/bin/python3 \"$@\"\n");
    files.write_script("home/.manager/shims/python3", "echo " + real + "\n");
    const std::string secret = files.write("home/diary", "secret");
    fs::permissions(files / "home", fs::perms::owner_all);
    extra_environment = {"PATH=" + (files / "home/.manager/shims").string() + ":/usr/bin:/bin"};
    const std::string source =
        "import os\ndef can(path):\n  try: return bool(open(path).read())\n  except OSError: return False\n"
        "print(6 if can('" +
        real + "') and not can('" + secret + "') else 0)";
    EXPECT_THAT(submit("a.py", source, {"--language", "cpython"}), Gets("AC"));
}

TEST_P(Compiling, ManyProgramsAtOnceAreNeverBusy) {
    FileTexts texts;
    for (int i = 0; i < 24; ++i)
        texts["submissions/accepted/" + std::to_string(i) + ".c"] =
            "int puts(const char*); int main() { puts(\"6\"); } //" + std::to_string(i);
    write_problem(texts);
    EXPECT_EQ(verify(0, {"-j", "12"})["submissions"].size(), 24U);
}

INSTANTIATE_TEST_SUITE_P(SandboxLevel, Compiling, both_levels(), level_name);

}  // namespace
}  // namespace xorjudge::testing
