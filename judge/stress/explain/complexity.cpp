// Estimates a program's time complexity from timings on inputs of different sizes.
#include "stress/explain/explain.hpp"

#include <algorithm>
#include <cmath>
#include <valarray>

namespace xorjudge::stress {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t max_timings_shown = 8;

struct LineFit {
    double slope = 0;
    double max_residual = 0;  // the largest vertical distance of a point from the line
};

// Fits a line by least squares.
LineFit fit_line(std::valarray<double> x, std::valarray<double> y) {
    x -= x.sum() / static_cast<double>(x.size());
    y -= y.sum() / static_cast<double>(y.size());
    const double slope = (x * y).sum() / (x * x).sum();
    return {.slope = slope, .max_residual = std::abs(slope * x - y).max()};
}

std::optional<std::string> polynomial_class(double exponent) {
    if (exponent > 0.8 && exponent < 1.25) return "n, or n log n";
    if (exponent > 1.4 && exponent < 1.6) return "n√n";
    if (exponent > 1.75 && exponent < 2.3) return "n²";
    if (exponent > 2.7 && exponent < 3.3) return "n³";
    return std::nullopt;
}

}  // namespace

std::vector<TimingSample> sample_timings(const std::function<std::optional<TimingSample>(std::uint64_t)>& time_at) {
    std::vector<TimingSample> timings;
    std::uint64_t fast = 0;
    std::uint64_t slow = 0;
    const auto measure = [&](std::uint64_t size) {
        const auto timing = time_at(size);
        if (!timing) return;
        std::uint64_t& bound = timing->timed_out ? slow : fast;
        bound = size;
        timings.push_back(*timing);
    };
    for (std::uint64_t size = 1; slow == 0 && size <= 1U << 24; size *= 2) {
        measure(size);
        const std::size_t count = timings.size();
        if (size > 64 && count >= 2 && timings[count - 1].input_tokens == timings[count - 2].input_tokens) break;
    }
    // An exponential time can jump from almost zero to a timeout in one doubling, so measure sizes in between.
    const auto is_significant = [&](const TimingSample& timing) {
        return !timing.timed_out && timing.cpu > timings.front().cpu + 5ms;
    };
    for (int more = 0; more < 6 && slow > fast + 1 && std::ranges::count_if(timings, is_significant) < 3; ++more)
        measure(fast + std::max<std::uint64_t>(1, (slow - fast) / 4));
    return timings;
}

ComplexityEstimate fit_complexity(std::vector<TimingSample> timings) {
    ComplexityEstimate estimate;
    if (timings.empty()) return estimate;
    // Of several runs with the same size, keep the slowest.
    std::ranges::sort(timings, [](const TimingSample& a, const TimingSample& b) {
        return std::tie(a.input_tokens, b.cpu) < std::tie(b.input_tokens, a.cpu);
    });
    timings.erase(std::ranges::unique(timings, {}, &TimingSample::input_tokens).begin(), timings.end());
    const Duration start_up = std::ranges::min(timings, {}, &TimingSample::cpu).cpu;

    std::vector<double> sizes;
    std::vector<double> seconds;
    for (const auto& [input_tokens, cpu, timed_out] : timings) {
        if (timed_out || input_tokens == 0 || cpu - start_up < std::max<Duration>(5ms, start_up / 3)) continue;
        sizes.push_back(static_cast<double>(input_tokens));
        seconds.push_back(to_seconds(cpu - start_up));
    }
    if (timings.size() > max_timings_shown) timings.erase(timings.begin(), timings.end() - max_timings_shown);
    estimate.timings = std::move(timings);
    if (seconds.size() < 3 || seconds.back() < 3 * seconds.front()) return estimate;

    const double tolerance = std::log(1.35);
    // A polynomial is a line on a log-log plot, and an exponential is a line on a semi-log plot.
    const std::valarray<double> x(sizes.data(), sizes.size());
    const std::valarray<double> y = std::log(std::valarray<double>(seconds.data(), seconds.size()));
    const LineFit power = fit_line(std::log(x), y);
    if (power.slope > 6) {
        if (fit_line(x, y).max_residual < tolerance) estimate.complexity_class = "an exponential in n";
    } else if (power.max_residual < tolerance) {
        estimate.complexity_class = polynomial_class(power.slope);
        if (estimate.complexity_class) estimate.exponent = power.slope;
    }
    return estimate;
}

}  // namespace xorjudge::stress
