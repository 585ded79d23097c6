// Imitates common bugs with small changes to Python code: a bound that is off by one, another operator, a division that
// loses precision, and a missing modulus, reset or special case.
#pragma once

#include "authoring/audit/mutation.hpp"

namespace xorjudge::authoring {

// All possible mutations of one program, in source order. Imports, signatures, assertions and errors are skipped.
std::vector<Mutation> find_python_mutations(const Strings& files);

}  // namespace xorjudge::authoring
