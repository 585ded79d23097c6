// Sizes and times as types, and as people read them.
#pragma once

#include <chrono>
#include <compare>
#include <cstdint>
#include <string>

namespace xorjudge {

using Duration = std::chrono::microseconds;
using Clock = std::chrono::steady_clock;

struct Bytes {
    std::uint64_t count = 0;

    auto operator<=>(const Bytes&) const = default;
    constexpr Bytes operator+(Bytes other) const { return {count + other.count}; }
    constexpr Bytes& operator+=(Bytes other) { return *this = *this + other; }
    constexpr std::uint64_t whole_kib() const { return count >> 10; }
    constexpr std::uint64_t whole_mib() const { return count >> 20; }
};

constexpr Bytes kib(std::uint64_t count) {
    return {count << 10};
}
constexpr Bytes mib(std::uint64_t count) {
    return {count << 20};
}

Duration from_seconds(double seconds);
double to_seconds(Duration time);
Duration scaled(Duration time, double factor);
Duration elapsed_since(Clock::time_point start);
// The CPU time that the calling thread has used.
Duration thread_cpu_time();

std::string describe(Bytes size);     // "812 KiB", "1.5 MiB"
std::string describe(Duration time);  // "12 ms", "1.25 s"

}  // namespace xorjudge
