// New inputs from old ones: other values, and longer or shorter lists. Only a validator can tell which are valid.
#pragma once

#include "problem/problem.hpp"
#include "stress/inputs/rng.hpp"

namespace xorjudge::stress {

class InputMutator {
public:
    // Bounds are likely to be among the problem's constants and the numbers in its validators.
    explicit InputMutator(const Problem& problem);

    std::string mutate(const std::string& input, Rng& rng) const;

private:
    std::string mutate_token(std::string_view token, std::string_view neighbour, Rng& rng) const;

    std::vector<std::uint64_t> bounds_;
};

}  // namespace xorjudge::stress
