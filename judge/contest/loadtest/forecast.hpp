// Estimates how many cores a contest needs for judging, by simulating it.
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

// Random submission times in increasing order, with a rush at the end.
std::vector<Duration> arrival_times(std::size_t count, Duration length, std::mt19937_64& random);

struct Percentiles {
    Duration median{};
    Duration p99{};
};
Percentiles compute_percentiles(std::vector<Duration> times);

struct Forecast {
    std::size_t submissions = 0;
    unsigned cores_needed = 0;  // The fewest cores with which 99% of the submissions wait at most acceptable_wait.
};

// `work` holds samples of the time that one core needs for a submission, and must not be empty. A contest that is
// longer than five hours is treated as one of five hours.
Forecast compute_forecast(std::size_t teams, Duration length, const std::vector<Duration>& work);

}  // namespace xorjudge::contest
