// A stand-in for a missing validator: what held in every input that a generator made, such as that the second line has
// as many tokens as the first number says, or that its values are all different. A shrunk input must keep all of it.
#pragma once

#include <bitset>
#include <cstdint>
#include <string_view>
#include <vector>

namespace xorjudge {

class Habits {
public:
    void learn(std::string_view input);
    bool are_kept_by(std::string_view input) const;
    // Whether some rule gives the number of lines. If none does, the input has parts that cutting would break.
    bool explain_the_layout() const;

private:
    std::vector<bool> held_;
    std::vector<bool> line_counts_;
    std::bitset<256> alphabet_;
    std::uint64_t least_first_ = UINT64_MAX;  // of the first number, which is usually a size
};

}  // namespace xorjudge
