// Seeded random numbers that are the same on every machine.
#pragma once

#include <bit>
#include <cstdint>
#include <random>

namespace xorjudge::stress {

// A random number generator. It uses no standard distribution, because their results differ between standard libraries.
// One thread uses it.
class Rng {
public:
    Rng(std::uint64_t seed, std::size_t index) : engine_(seed * 0x9e3779b97f4a7c15 + index) {}
    std::uint64_t next() { return engine_(); }
    // A value in [0, max]. `max` must be below UINT64_MAX.
    std::uint64_t up_to(std::uint64_t max) { return engine_() % (max + 1); }
    // A value in [0, max], with each bit width about equally likely.
    std::uint64_t log_uniform(std::uint64_t max) {
        return up_to(max >> up_to(static_cast<std::uint64_t>(std::bit_width(max / 4))));
    }

    template <class Items>
    const auto& pick(const Items& items) {
        return items[up_to(items.size() - 1)];
    }

private:
    std::mt19937_64 engine_;
};

}  // namespace xorjudge::stress
