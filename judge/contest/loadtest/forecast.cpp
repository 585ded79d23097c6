#include "contest/loadtest/forecast.hpp"

#include <algorithm>
#include <queue>

#include "base/assertion.hpp"

namespace xorjudge::contest {
namespace {

constexpr std::size_t min_simulated_submissions = 20'000;

// Simulates enough contests for a steady figure. The seed is fixed, so each number of cores sees the same contests.
Duration p99_wait(std::size_t count, Duration length, const std::vector<Duration>& work, unsigned cores) {
    std::mt19937_64 random(1);
    std::vector<Duration> waits;
    while (waits.size() < min_simulated_submissions) {
        std::priority_queue free_at{std::greater<>(), std::vector<Duration>(cores)};
        for (const Duration arrival : arrival_times(count, length, random)) {
            const Duration start = std::max(arrival, free_at.top());
            free_at.pop();
            free_at.push(start + work[random() % work.size()]);
            waits.push_back(start - arrival);
        }
    }
    return compute_percentiles(std::move(waits)).p99;
}

}  // namespace

std::vector<Duration> arrival_times(std::size_t count, Duration length, std::mt19937_64& random) {
    std::vector<Duration> times(count);
    for (Duration& time : times) {
        // Of the contest's 30 periods, the last gets 7 of every 30 submissions and the one before it gets 2.
        const std::uint64_t slot = random() % 30;
        const double within = static_cast<double>(random() >> 11) / 0x1p53;
        time = scaled(length, (slot < 7 ? 29 + within : slot < 9 ? 28 + within : 28 * within) / 30);
    }
    std::ranges::sort(times);
    return times;
}

Percentiles compute_percentiles(std::vector<Duration> times) {
    if (times.empty()) return {};
    std::ranges::sort(times);
    return {times[times.size() / 2], times[times.size() * 99 / 100]};
}

Forecast compute_forecast(std::size_t teams, Duration length, const std::vector<Duration>& work) {
    XORJUDGE_ASSERT(!work.empty());
    const std::size_t count = std::max<std::size_t>(teams, 1) * submissions_per_team;
    length = std::min<Duration>(length, std::chrono::hours(5));
    unsigned too_few = 0;
    auto enough = static_cast<unsigned>(count);
    while (enough - too_few > 1) {
        const unsigned middle = std::min(2 * too_few + 1, (too_few + enough) / 2);
        if (p99_wait(count, length, work, middle) <= acceptable_wait) {
            enough = middle;
        } else {
            too_few = middle;
        }
    }
    return {count, enough};
}

}  // namespace xorjudge::contest
