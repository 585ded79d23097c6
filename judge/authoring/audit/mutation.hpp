// Imitates common bugs with small changes to C or C++ code: a narrower integer type, a bound that is off by one,
// another operator, and a missing modulus, reset or special case.
#pragma once

#include "base/text.hpp"

namespace xorjudge::authoring {

// Replaces `length` bytes at `offset` of one file.
struct Mutation {
    std::size_t file = 0;  // its index among the files of the program
    std::size_t offset = 0;
    std::size_t length = 0;
    std::string replacement;
    int line = 0;
    std::string change;  // a description for the report

    // Returns the changed text, in which every line keeps its number.
    std::string apply_to(const std::string& text) const;
};

// All possible mutations of one program, in source order. Unused functions, assertions and error handling are skipped.
std::vector<Mutation> find_mutations(const Strings& files);

}  // namespace xorjudge::authoring
