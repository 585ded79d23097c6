#include "stress/explain/complexity.hpp"

#include <algorithm>
#include <cmath>

namespace xorjudge {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t most_timings_shown = 8;

struct Fit {
    double slope = 0;
    double worst_miss = 0;  // as a logarithm
};

// Least squares.
Fit line_through(const std::vector<std::pair<double, double>>& points) {
    const auto count = static_cast<double>(points.size());
    double mean_x = 0;
    double mean_y = 0;
    for (const auto& [x, y] : points) {
        mean_x += x / count;
        mean_y += y / count;
    }
    double spread = 0;
    Fit fit;
    for (const auto& [x, y] : points) {
        spread += (x - mean_x) * (x - mean_x);
        fit.slope += (x - mean_x) * (y - mean_y);
    }
    fit.slope /= spread;
    for (const auto& [x, y] : points)
        fit.worst_miss = std::max(fit.worst_miss, std::abs(mean_y + fit.slope * (x - mean_x) - y));
    return fit;
}

std::string power_law(double exponent) {
    if (exponent > 0.8 && exponent < 1.25) return "n, or n log n";
    if (exponent > 1.4 && exponent < 1.6) return "n√n";
    if (exponent > 1.75 && exponent < 2.3) return "n²";
    return exponent > 2.7 && exponent < 3.3 ? "n³" : "";
}

}  // namespace

std::vector<Timing> sample_timings(const std::function<std::optional<Timing>(std::uint64_t)>& time_at) {
    std::vector<Timing> timings;
    std::uint64_t fast = 0;
    std::uint64_t slow = 0;
    const auto ask = [&](std::uint64_t size) {
        const auto timing = time_at(size);
        if (!timing) return;
        (timing->cut_off ? slow : fast) = size;
        timings.push_back(*timing);
    };
    for (std::uint64_t size = 1; slow == 0 && size <= 1U << 24; size *= 2) {
        ask(size);
        const std::size_t count = timings.size();
        if (size > 64 && count >= 2 && timings[count - 1].size == timings[count - 2].size) break;
    }
    // A steep law leaps from no time to too much, with no run between to show it.
    const auto is_telling = [&](const Timing& timing) {
        return !timing.cut_off && timing.cpu > timings.front().cpu + 5ms;
    };
    for (int more = 0; more < 6 && slow > fast + 1 && std::ranges::count_if(timings, is_telling) < 3; ++more) {
        ask(fast + std::max<std::uint64_t>(1, (slow - fast) / 4));
    }
    return timings;
}

Growth fit_growth(std::vector<Timing> timings) {
    Growth growth;
    if (timings.empty()) return growth;
    std::ranges::sort(
        timings, [](const Timing& a, const Timing& b) { return std::tie(a.size, b.cpu) < std::tie(b.size, a.cpu); });
    timings.erase(std::ranges::unique(timings, {}, &Timing::size).begin(), timings.end());
    const Duration start_up = std::ranges::min(timings, {}, &Timing::cpu).cpu;

    std::vector<std::pair<double, double>> by_logarithm;
    std::vector<std::pair<double, double>> by_size;
    for (const Timing& timing : timings) {
        if (timing.cut_off || timing.size == 0 || timing.cpu - start_up < std::max<Duration>(5ms, start_up / 3))
            continue;
        const double work = std::log(to_seconds(timing.cpu - start_up));
        by_logarithm.emplace_back(std::log(static_cast<double>(timing.size)), work);
        by_size.emplace_back(static_cast<double>(timing.size), work);
    }
    if (timings.size() > most_timings_shown) timings.erase(timings.begin(), timings.end() - most_timings_shown);
    growth.timings = std::move(timings);
    if (by_size.size() < 3 || by_size.back().second - by_size.front().second < std::log(3.0)) return growth;

    const double tolerance = std::log(1.35);
    const Fit power = line_through(by_logarithm);
    if (power.slope > 6) {
        if (line_through(by_size).worst_miss < tolerance) growth.law = "an exponential in n";
    } else if (power.worst_miss < tolerance) {
        growth.law = power_law(power.slope);
        growth.exponent = growth.law.empty() ? 0 : power.slope;
    }
    return growth;
}

}  // namespace xorjudge
