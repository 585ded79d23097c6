// Rewrites a C or C++ program as a contestant would, to get brute force past the time limit.
#pragma once

#include "problem/source.hpp"

namespace xorjudge::authoring {

// The vector and bit instructions that this computer has, as `#pragma GCC target` names them. Empty if there are none
// beyond those that the compiler uses anyway.
std::string host_instruction_sets();

// Puts `#pragma GCC optimize` and `#pragma GCC target` at the top of each file that is compiled.
Source with_optimization_pragmas(Source source);

// Makes each 64-bit integer type a 32-bit one, so that a vector instruction takes twice as many values. The result may
// be a wrong program.
std::string with_32_bit_integers(const std::string& code);

}  // namespace xorjudge::authoring
