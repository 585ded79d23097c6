// Reads a problem package in the ICPC format, version 2025-09, with BAPCtools' generators.yaml. docs/problems.md says
// what is read. Nothing in the package is changed or run.
#pragma once

#include "problem/problem.hpp"

namespace xorjudge {

// Throws BadInput with as many of the mistakes as can be told apart. What cannot affect a verdict is only a warning.
Problem read_package(const fs::path& folder);

// Applies a case's own YAML file, for one that a generator writes.
CaseSettings read_case_settings(const Problem& problem, const std::string& yaml, const Case& test);

}  // namespace xorjudge
