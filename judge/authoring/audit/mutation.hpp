// The bugs that people write, as small changes to C or C++: a narrower integer, a bound that is off by one, another
// operator or comparison, and a dropped modulus, reset or special case.
#pragma once

#include <vector>
#include "base/text.hpp"

namespace xorjudge {

struct Mutation {
    std::size_t file = 0;
    std::size_t offset = 0;
    std::size_t length = 0;
    std::string with;
    int line = 0;
    std::string change;  // in words

    // Lines keep their numbers.
    std::string applied_to(const std::string& text) const;
};

// In the files of one program, in order. Functions that it never names, assertions and error reports are left alone.
std::vector<Mutation> mutations_of(const Words& files);

}  // namespace xorjudge
