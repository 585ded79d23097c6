// The programs of packages in the legacy format: their dialects, and their drivers.
#include "tests/support/system.hpp"

namespace xorjudge::testing {
namespace {

class LegacyPrograms : public JudgeTest {
protected:
    void legacy(FileTexts texts) const {
        texts.insert({{"problem.yaml", "name: Xor\n"},
                      {".timelimit", "5"},
                      {"data/secret/1.in", "12 10\n"},
                      {"data/secret/1.ans", "6\n"}});
        for (const auto& [name, text] : texts) files.write("problem/" + name, text);
    }
};

TEST_F(LegacyPrograms, ASyntaxErrorIsCeAndNotPython2) {
    extra_environment = {"PATH=/usr/bin:/bin"};
    legacy({{"submissions/accepted/typo.py", "a, b = map(int, input().split()\nprint(a ^ b)\n"},
            {"submissions/accepted/new.py", "match 6:\n    case six:\n        print(six)\n"},
            {"submissions/accepted/old.py", "print 6\n"}});
    const Json report = verify(1);
    EXPECT_THAT(find_jury_solution(report, "accepted/typo.py"), Gets("CE"));
    EXPECT_THAT(find_jury_solution(report, "accepted/new.py"), Gets("AC"));
    const Json old = find_jury_solution(report, "accepted/old.py");
    EXPECT_TRUE(old["verdict"] == "AC" || ::testing::Value(old["message"], HasSubstr("Python 2 needs"))) << old;
    EXPECT_THAT(submit("problem/submissions/accepted/typo.py", ""), GetsSaying("CE", "SyntaxError"));
}

TEST_F(LegacyPrograms, AnIncludedMainIsTheEntryPoint) {
    legacy({{"include/python3/main.py", "import solution\nprint(solution.solve(*map(int, input().split())))\n"},
            {"include/default/zero.txt", "0"}});
    EXPECT_THAT(submit("solution.py", "def solve(a, b): return (a ^ b) + int(open('zero.txt').read())"), Gets("AC"));
    EXPECT_THAT(submit("other.py", "def solve(a, b): return a ^ b"), Gets("AC"));
    files.write("problem/include/python3/main.py", "import mine\nprint(mine.solve(12, 10))\n");
    EXPECT_THAT(submit("other.py", "def solve(a, b): return a ^ b"), GetsSaying("RTE", "name its file mine.py"));
}

TEST_F(LegacyPrograms, ACompilationThatTimesOutIsNotTriedAgain) {
    use_private_cache();
    const std::string compiler =
        files.write_script("tools/c++", "case \"$*\" in *slow*) exec sleep 20;; esac\nexec /usr/bin/g++ \"$@\"\n");
    files.write("config/xorjudge/languages.yaml", "languages: {cpp: {tool: " + compiler + "}}");
    legacy({{"problem.yaml", "limits: {compilation_time: 1}\n"}, {"submissions/accepted/slow.cpp", "int main() {}\n"}});
    const JudgeOutput reply = judge({"run", "problem", "problem/submissions/accepted/slow.cpp", "--why"});
    EXPECT_THAT(reply.out, HasSubstr("time limit"));
    EXPECT_EQ(split(replace_all(reply.err, "compile problem/", "\1"), '\1').size(), 2U) << reply.err;
}

}  // namespace
}  // namespace xorjudge::testing
