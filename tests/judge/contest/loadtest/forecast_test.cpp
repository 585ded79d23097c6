#include "contest/loadtest/forecast.hpp"

#include <gmock/gmock.h>

namespace xorjudge::contest {
namespace {

TEST(Forecast, TheLastTenMinutesOfFiveHoursBringSevenTimesTheirShare) {
    std::mt19937_64 random(1);
    const auto times = arrival_times(30'000, std::chrono::hours(5), random);
    EXPECT_TRUE(std::ranges::is_sorted(times));
    EXPECT_LT(times.back(), std::chrono::hours(5));
    EXPECT_NEAR(static_cast<double>(times.end() - std::ranges::lower_bound(times, std::chrono::minutes(290))), 7000,
                250);
}

TEST(Forecast, ALargeContestNeedsAboutAsManyJudgesAsItsRushKeepsBusy) {
    const std::vector<Duration> work{std::chrono::seconds(1), std::chrono::seconds(5)};
    // 3,500 submissions of 3 s in 600 s.
    EXPECT_THAT(compute_forecast(1000, std::chrono::hours(5), work).cores_needed, ::testing::AnyOf(18, 19));
    EXPECT_THAT(compute_forecast(1000, std::chrono::days(7), work).cores_needed, ::testing::AnyOf(18, 19));
    EXPECT_THAT(compute_forecast(1000, std::chrono::minutes(150), work).cores_needed, ::testing::AnyOf(34, 35, 36, 37));
    EXPECT_EQ(compute_forecast(3, std::chrono::hours(5), work).cores_needed, 1);
}

}  // namespace
}  // namespace xorjudge::contest
