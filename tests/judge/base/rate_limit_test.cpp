// How a rate limit allows and refuses uses.
#include "base/rate_limit.hpp"

#include <gtest/gtest.h>

namespace xorjudge {
namespace {

TEST(RateLimit, AllowsABurstAndThenAnEvenFlow) {
    RateLimit limit(6);
    const auto start = Clock::now();
    for (int i = 0; i < 6; ++i) EXPECT_TRUE(limit.try_acquire("a", start));
    EXPECT_FALSE(limit.try_acquire("a", start + std::chrono::seconds(9)));
    EXPECT_TRUE(limit.try_acquire("b", start));
    EXPECT_TRUE(limit.try_acquire("a", start + std::chrono::seconds(10)));
    EXPECT_FALSE(limit.try_acquire("a", start + std::chrono::seconds(10)));
}

}  // namespace
}  // namespace xorjudge
