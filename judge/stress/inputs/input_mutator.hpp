// New inputs from old ones: other values, and longer or shorter lists. Only a validator can tell which are valid.
#pragma once

#include "stress/inputs/rng.hpp"
#include "problem/problem.hpp"

namespace xorjudge {

class Variation {
public:
    // Bounds are likely to be among the problem's constants and the numbers in its validators.
    explicit Variation(const Problem& problem);

    std::string of(const std::string& input, Dice& dice) const;

private:
    std::string other_token(std::string_view token, std::string_view neighbour, Dice& dice) const;

    std::vector<std::uint64_t> bounds_;
};

}  // namespace xorjudge
