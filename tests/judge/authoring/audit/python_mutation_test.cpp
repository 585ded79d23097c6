// The bugs that an audit plants in Python.
#include "authoring/audit/python_mutation.hpp"

#include <gmock/gmock.h>

namespace xorjudge::testing {
namespace {

Strings mutated_python(const std::string& text) {
    Strings mutants;
    for (const authoring::Mutation& mutation : authoring::find_python_mutations({text}))
        mutants.push_back(mutation.apply_to(text));
    return mutants;
}

TEST(PythonMutations, CoverEachKindOfCommonBug) {
    for (const auto& [code, mutant] : {std::pair{"while i < n: f()", "while i <= n: f()"},
                                       {"range(60)", "range(59)"},
                                       {"a ^= b", "a |= b"},
                                       {"x = a // b", "x = a / b"},
                                       {"x = a and b", "x = a or b"},
                                       {"x = min(a, b)", "x = max(a, b)"},
                                       {"f(a * b % (p + q), c)", "f(a * b , c)"},
                                       {"for t in u:\n    seen.clear()\n", "for t in u:\n    pass\n"},
                                       {"elif a[:k]: f()", "elif False: f()"}})
        EXPECT_THAT(mutated_python(code), ::testing::Contains(mutant)) << code;
}

TEST(PythonMutations, LeaveAloneWhatCannotChangeTheOutput) {
    for (const char* code : {"# a + 1", "'''a + 1\nb < 2'''", R"(s = "a \" + 1")", "from a import *", "assert a < 5",
                             "def f(a: int | str,\n      b=1) -> int: pass", "print(*a, -b)",
                             "sys.setrecursionlimit(9)", "if __name__ == '__main__': main()", "", "'", "\\", ")"})
        EXPECT_THAT(mutated_python(code), ::testing::IsEmpty()) << code;
}

TEST(PythonMutations, KnowTheirLines) {
    const auto mutations = authoring::find_python_mutations({"'''a\nb'''\nx = f(a, \\\n  b) \\\n  - c\n"});
    ASSERT_EQ(mutations.size(), 1U);
    EXPECT_EQ(mutations[0].line, 5);
    EXPECT_EQ(mutations[0].change, "`-` becomes `+`");
}

}  // namespace
}  // namespace xorjudge::testing
