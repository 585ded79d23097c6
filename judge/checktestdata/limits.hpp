// What a Checktestdata script may use. docs/reference/checktestdata.md states these limits.
#pragma once

#include <cstddef>
#include <cstdint>

namespace xorjudge::checktestdata {

constexpr std::size_t max_script_size = std::size_t{1} << 20;
constexpr int max_nesting = 200;  // of blocks and expressions together, and of the groups in a regular expression

// These bound the time that a script takes, so the fuzzer lowers them.
struct Limits {
    std::size_t max_digits = 2'000'000;      // of an integer, a numerator or a denominator
    std::size_t max_pattern_size = 100'000;  // the parts of a regular expression, with each {n,m} written out
    std::uint64_t max_steps = UINT64_MAX;    // commands and rounds of loops; the sandbox has a time limit instead
};

}  // namespace xorjudge::checktestdata
