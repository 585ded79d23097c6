// A stand-in for a missing validator: what held in every input that a generator made, such as that the second line has
// as many tokens as the first number says, or that its values are all different. A shrunk input must keep all of it.
#pragma once

#include <string_view>
#include <vector>

namespace xorjudge {

class Habits {
public:
    void learn(std::string_view input);
    bool are_kept_by(std::string_view input) const;

private:
    std::vector<bool> held_;
};

}  // namespace xorjudge
