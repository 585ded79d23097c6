#include "base/units.hpp"

#include <fmt/core.h>

#include <cmath>

namespace xorjudge {

Duration from_seconds(double seconds) {
    return Duration(std::llround(seconds * 1e6));
}

double to_seconds(Duration time) {
    return std::chrono::duration<double>(time).count();
}

Duration scaled(Duration time, double factor) {
    return from_seconds(to_seconds(time) * factor);
}

Duration thread_cpu_time() {
    timespec time{};
    ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return std::chrono::seconds(time.tv_sec) + Duration(time.tv_nsec / 1000);
}

Duration elapsed_since(Clock::time_point start) {
    return std::chrono::duration_cast<Duration>(Clock::now() - start);
}

std::string describe(Bytes size) {
    if (size < kib(1)) return fmt::format("{} B", size.count);
    if (size < mib(1)) return fmt::format("{} KiB", size.whole_kib());
    if (size < mib(10)) return fmt::format("{:.2g} MiB", static_cast<double>(size.whole_kib() * 10 >> 10) / 10);
    if (size < mib(32 << 10)) return fmt::format("{} MiB", size.whole_mib());
    return fmt::format("{} GiB", size.whole_mib() >> 10);
}

std::string describe(Duration time) {
    const double milliseconds = std::round(to_seconds(time) * 1000);
    if (milliseconds < 1000) return fmt::format("{:g} ms", milliseconds);
    return fmt::format("{:g} s", std::round(milliseconds / 10) / 100);
}

}  // namespace xorjudge
