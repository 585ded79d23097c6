// Estimating a complexity class from timings.
#include "stress/explain/explain.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace xorjudge::testing {
namespace {

// The class for a program that takes 2 ms to start, and is stopped after 600 ms. Empty if none fits.
std::string fitted_class(const std::function<double(double)>& seconds) {
    return stress::fit_complexity(stress::sample_timings([&](std::uint64_t size) {
               const double time = 0.002 + seconds(static_cast<double>(size));
               return std::optional(stress::TimingSample{size, from_seconds(std::min(time, 0.6)), time > 0.6});
           }))
        .complexity_class.value_or("");
}

TEST(Complexity, NamesTheClassThatTheTimesFollow) {
    EXPECT_EQ(fitted_class([](double n) { return 1e-7 * n * std::log2(n); }), "n, or n log n");
    EXPECT_EQ(fitted_class([](double n) { return 1e-8 * n * std::sqrt(n); }), "n√n");
    EXPECT_EQ(fitted_class([](double n) { return 1e-9 * n * n; }), "n²");
    EXPECT_EQ(fitted_class([](double n) { return 1e-9 * n * n * n; }), "n³");
    EXPECT_EQ(fitted_class([](double n) { return 1e-8 * std::exp2(n); }), "an exponential in n");
}

TEST(Complexity, NamesNoClassIfNoneFits) {
    EXPECT_EQ(fitted_class([](double) { return 0.2; }), "");
    EXPECT_EQ(fitted_class([](double n) { return n > 1000 ? 5 : 0; }), "");
    EXPECT_EQ(fitted_class([](double n) { return 1e-7 * n * (static_cast<int>(std::log2(n)) % 2 == 0 ? 1 : 6); }), "");
    EXPECT_EQ(stress::fit_complexity({}).complexity_class, std::nullopt);
}

}  // namespace
}  // namespace xorjudge::testing
