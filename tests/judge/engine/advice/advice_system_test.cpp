// A common mistake gets a line of advice, and other failures get none.
#include "tests/support/system.hpp"

namespace xorjudge::testing {
namespace {

using Advice = JudgeTest;

TEST_F(Advice, FilesInPlaceOfTheStandardStreamsAreNamed) {
    const std::string reads = R"(int a = 0, b = 0; scanf("%d %d", &a, &b); printf("%d\n", a + b);)";
    const std::string opens = "freopen(\"input.txt\", \"r\", stdin);\n";
    EXPECT_THAT(submit_c(opens + reads), GetsSaying("WA", "opens the file input.txt"));
    EXPECT_THAT(submit("a.py", "print(open('input.txt').read())"), GetsSaying("RTE", "Read from standard input"));
    for (const std::string& unused :
         {"\n#ifndef ONLINE_JUDGE\n" + opens + "#endif\n", "// " + opens, R"(if (fopen("input.txt", "r")) )" + opens}) {
        EXPECT_THAT(submit_c(unused + reads), ::testing::AllOf(Gets("WA"), Not(GetsSaying("WA", "\n")))) << unused;
    }
}

TEST_F(Advice, APromptIsNamedButALabelThatTheAnswerHasIsNot) {
    EXPECT_THAT(submit("a.py", "input('Enter two numbers: ')\nprint(6)"), GetsSaying("WA", "\"Enter two numbers:\""));
    EXPECT_THAT(submit("a.py", "input()\nprint(6)\ninput('Press Enter')"),
                GetsSaying("RTE", "more input than there is"));
    write_problem({{"data/secret/1.in", "12 10\n"}, {"data/secret/1.ans", "Result: 6\n"}});
    EXPECT_THAT(submit_c(R"(printf("Result: %d\n", 7);)"),
                ::testing::AllOf(Gets("WA"), Not(GetsSaying("WA", "prompt"))));
}

TEST_F(Advice, HabitsFromWindowsAreNamed) {
    EXPECT_THAT(submit("a.c", "#include <stdio.h>\nvoid main() { printf(\"6\\n \"); }"), GetsSaying("RTE", "int main"));
    EXPECT_THAT(submit("a.c", "#include <conio.h>\n"), GetsSaying("CE", "conio.h exists only on Windows"));
    EXPECT_THAT(submit("a.c", "#include <sys\\types.h>\n"), GetsSaying("CE", "Write / instead"));
    EXPECT_THAT(submit_c(R"(int a; scanf_s("%d", &a);)"), GetsSaying("CE", "scanf_s exists only on Windows"));
    EXPECT_THAT(submit_c(R"(printf("%I64d", (1LL << 32) + 7);)"), GetsSaying("WA", "%lld"));
    EXPECT_THAT(submit_c(R"(puts("6"); system("pause");)"), Gets("AC"));
    const Json wide = submit("a.py", std::string("\xFF\xFEp\0r\0", 6));
    EXPECT_THAT(wide, Gets("CE"));
    EXPECT_EQ(wide["message"], "a.py is saved as UTF-16; save it as plain text in UTF-8");
}

TEST_F(Advice, ASentenceAroundTheAnswerAndALineReadAsOneNumberAreNamed) {
    EXPECT_THAT(submit_c(R"(printf("The XOR of %d and %d is %d", 12, 10, 6);)"), GetsSaying("WA", "\"The XOR of\""));
    EXPECT_THAT(submit_c(R"(puts("no such number");)"), ::testing::AllOf(Gets("WA"), Not(GetsSaying("WA", "prompt"))));
    EXPECT_THAT(submit("a.py", "print(int(input()) ^ int(input()))"), GetsSaying("RTE", "Split the line"));
    EXPECT_THAT(submit("a.py", "a, b = map(int, input().split(','))"), GetsSaying("RTE", "has another separator"));
    EXPECT_THAT(submit("a.py", "n = int(input())\ninput().split(' ')"), GetsSaying("RTE", "Split the line"));
}

TEST_F(Advice, AnEndlessRecursionInPythonIsExplainedWithItsLine) {
    const Json result = submit("a.py", "def f(n):\n    return f(n + 1)\nf(0)\n", {"--explain"});
    EXPECT_THAT(result, Gets("MLE"));
    EXPECT_THAT(result["explanation"]["crash"]["cause"], HasSubstr("recursion"));
    EXPECT_EQ(result["explanation"]["crash"]["line"], 2);
}

TEST_F(Advice, AFunctionThatReturnsNothingIsNamed) {
    const Json result = submit("a.cpp", "int f(int n) {\n__builtin_printf(\"%d\", n);\n}\nint main() { f(7); }");
    EXPECT_THAT(result["message"], HasSubstr("a.cpp:3 can end without returning a value"));
}

}  // namespace
}  // namespace xorjudge::testing
