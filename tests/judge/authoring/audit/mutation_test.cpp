// The bugs that an audit plants.
#include "authoring/audit/mutation.hpp"
#include <gmock/gmock.h>
#include <algorithm>

namespace xorjudge::testing {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;

Strings mutated_programs(const std::string& body, const std::string& before = {}) {
    const std::string text = before + "int main() { " + body + " }";
    Strings mutants;
    for (const authoring::Mutation& mutation : authoring::find_mutations({text}))
        mutants.push_back(mutation.apply_to(text));
    return mutants;
}

TEST(Mutations, CoverEachKindOfCommonBug) {
    for (const auto& [code, mutant] : {std::pair{"long long a;", "{ int a;"},
                                       {"std::uint64_t a;", "std::uint32_t a;"},
                                       {"f(1LL << k);", "f(1 << k);"},
                                       {"for (; i < n; ++i) f();", "i <= n"},
                                       {"f(60);", "f(59);"},
                                       {"a ^= b;", "a |= b;"},
                                       {"f(a * b % p);", "f(a * b );"},
                                       {"while (t) { seen.clear(); }", "{ (void)0; }"},
                                       {"while (t) { int sum = 0; }", "static int sum = 0;"},
                                       {"if (n == 1) f();", "if (false) f();"}})
        EXPECT_THAT(mutated_programs(code), Contains(HasSubstr(mutant))) << code;
}

TEST(Mutations, SkipStringsTemplatesStreamsAndUnusedCode) {
    EXPECT_THAT(
        mutated_programs("std::vector<std::vector<int>> a; std::cin >> n; puts(\"1 + 2\"); /* a < b */ assert(a < b);",
                         "#include <a+b>\nint unused(int x) { return x + 1; }\n"),
        ::testing::IsEmpty());
}

TEST(Mutations, ReachTheFunctionsThatAGraderCalls) {
    const Strings files{"int encode(int a, int b) { return a ^ b; }", "int unused(int x) { return x + 1; }"};
    const std::vector<authoring::Mutation> mutations = authoring::find_mutations(files);
    EXPECT_FALSE(mutations.empty());
    for (const authoring::Mutation& mutation : mutations) EXPECT_EQ(mutation.file, 0U);
}

TEST(Mutations, ReachAHeadersFunctionsAndKeepTheLinesInPlace) {
    const Strings files{"int main() { f(); }", "\nvoid g() { if (a\n&& b) h(); }\nvoid f() { g(); }\n"};
    const std::vector<authoring::Mutation> mutations = authoring::find_mutations(files);
    ASSERT_EQ(mutations.size(), 2U);
    for (const authoring::Mutation& mutation : mutations) {
        EXPECT_EQ(mutation.file, 1U);
        EXPECT_EQ(std::ranges::count(mutation.apply_to(files[1]), '\n'), 4);
    }
    EXPECT_EQ(mutations[1].line, 3);
}

}  // namespace
}  // namespace xorjudge::testing
