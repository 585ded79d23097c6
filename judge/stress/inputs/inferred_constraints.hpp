// Guesses a problem's constraints from generated inputs, for shrinking an input when there is no validator.
#pragma once

#include <bitset>
#include <cstdint>
#include <string_view>
#include <vector>

namespace xorjudge::stress {

// The properties that held in every input seen so far. Examples are that the first number is the length of the second
// line, and that the values on a line are distinct. After the last learn(), many threads may use it at once.
class InferredConstraints {
public:
    void learn(std::string_view input);
    // Whether the input has all of those properties.
    bool allows(std::string_view input) const;
    // Whether some rule predicts the number of lines. If none does, the format is too complex to edit safely.
    bool predicts_line_count() const;

private:
    std::vector<bool> properties_;
    std::vector<bool> line_count_rules_;
    std::bitset<256> alphabet_;
    std::uint64_t min_first_number_ = UINT64_MAX;  // the first number is usually a size
};

}  // namespace xorjudge::stress
