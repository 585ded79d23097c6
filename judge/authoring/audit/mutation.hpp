// The bugs that people write, as small changes to C or C++: a narrower integer, a bound that is off by one, another
// operator or comparison, and a dropped modulus, reset or special case.
#pragma once

#include <vector>
#include "base/text.hpp"

namespace xorjudge::authoring {

struct Mutation {
    std::size_t file = 0;
    std::size_t offset = 0;
    std::size_t length = 0;
    std::string replacement;
    int line = 0;
    std::string change;  // in words

    // Lines keep their numbers.
    std::string apply_to(const std::string& text) const;
};

// In the files of one program, in order. Functions that it never names, assertions and error reports are left alone.
std::vector<Mutation> find_mutations(const Strings& files);

}  // namespace xorjudge::authoring
