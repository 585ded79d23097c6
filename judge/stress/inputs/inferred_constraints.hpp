// A stand-in for a missing validator: what held in every input that a generator made, such as that the second line has
// as many tokens as the first number says, or that its values are all different. A shrunk input must keep all of it.
#pragma once

#include <bitset>
#include <cstdint>
#include <string_view>
#include <vector>

namespace xorjudge::stress {

class InferredConstraints {
public:
    void learn(std::string_view input);
    bool allow(std::string_view input) const;
    // Whether some rule gives the number of lines. If none does, the input has parts that cutting would break.
    bool determine_line_count() const;

private:
    std::vector<bool> properties_;
    std::vector<bool> line_count_rules_;
    std::bitset<256> alphabet_;
    std::uint64_t min_first_number_ = UINT64_MAX;  // of the first number, which is usually a size
};

}  // namespace xorjudge::stress
