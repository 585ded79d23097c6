// How an audit rewrites a slow solution.
#include "authoring/audit/optimized_source.hpp"

#include <gmock/gmock.h>

namespace xorjudge::testing {
namespace {

TEST(OptimizedSource, NarrowsEach64BitIntegerAndNothingElse) {
    EXPECT_EQ(
        authoring::with_32_bit_integers("std::uint64_t a = UINT64_MAX; unsigned long long int b; long c = LLONG_MIN;"),
        "std::uint32_t a = UINT32_MAX; unsigned int b; int c = INT_MIN;");
    EXPECT_EQ(authoring::with_32_bit_integers(R"(scanf("%lld %lu %lf", &a, &b, &c);)"),
              R"(scanf("%d %u %lf", &a, &b, &c);)");
    const std::string kept = "long double longest; // long\nputs(\"long\");\n";
    EXPECT_EQ(authoring::with_32_bit_integers(kept), kept);
}

}  // namespace
}  // namespace xorjudge::testing
