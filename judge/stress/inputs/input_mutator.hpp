// Makes new inputs by changing existing ones: other values, and longer or shorter lists.
#pragma once

#include "problem/problem.hpp"
#include "stress/inputs/rng.hpp"

namespace xorjudge::stress {

// A source of random changes to an input. It does not know the input format, so a validator must check each result.
// Many threads may use it at once.
class InputMutator {
public:
    // Collects likely bounds from the problem's constants and from the numbers in its validators' source code.
    explicit InputMutator(const Problem& problem);

    std::string mutate(const std::string& input, Rng& rng) const;

private:
    std::string mutate_token(std::string_view token, std::string_view neighbour, Rng& rng) const;

    std::vector<std::uint64_t> bounds_;
};

}  // namespace xorjudge::stress
