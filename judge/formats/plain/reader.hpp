// Reads a folder of inputs and answers that is in no package format. docs/setter/plain-tests.md lists the namings.
#pragma once

#include "problem/package_dir.hpp"

namespace xorjudge::formats {

constexpr const char* plain_format_name = "plain";

// Whether there is test data in the folder itself, in folders such as tests/ or in/, or in its only folder. It looks no
// further, so it is quick in any folder, and false for a folder of several problems. It does not throw.
bool holds_plain_tests(const fs::path& folder);

// Whether the folder has parts that only a package has, so that it is a package whose main file is missing.
bool has_package_parts(const fs::path& folder);

// Returns false if the folder has no tests. The overrides are not applied:
// they only say which defaults the user need not be told. Throws BadInput.
bool read_plain_tests(PackageDir& dir, Problem& problem, const OpenOptions& options);

}  // namespace xorjudge::formats
