// How many judges a contest needs, by simulating its day.
//
// The model follows the public event feeds of three five-hour ICPC contests (NERC 2020 and 2022, and the 47th World
// Finals). Their teams sent 12 to 17 submissions each; the last ten minutes ran at 4 to 7 times the mean rate, and the
// ten before those at twice.
#pragma once

#include <random>
#include <vector>

#include "base/units.hpp"

namespace xorjudge::contest {

constexpr std::size_t submissions_per_team = 15;
constexpr Duration acceptable_wait = std::chrono::seconds(10);

// In order, with the rush at the end.
std::vector<Duration> arrival_times(std::size_t count, Duration length, std::mt19937_64& random);

struct Percentiles {
    Duration median{};
    Duration p99{};
};
Percentiles compute_percentiles(std::vector<Duration> times);

struct Forecast {
    std::size_t submissions = 0;
    unsigned judges = 0;  // the fewest with which 99% of them wait no more than is bearable
};

// `work` holds samples of the time that one judge takes over a submission, and is not empty. A contest of over five
// hours is taken to be as hurried as one of five.
Forecast compute_forecast(std::size_t teams, Duration length, const std::vector<Duration>& work);

}  // namespace xorjudge::contest
