// The file that a task gives its contestants to start from.
#pragma once

#include "problem/problem.hpp"
#include "toolchain/language.hpp"

namespace xorjudge::toolchain {

// The attachment in this language that is in templates/, or that is named after a task with a grader. May be null.
const File* find_template(const Problem& problem, const Language& language);

}  // namespace xorjudge::toolchain
