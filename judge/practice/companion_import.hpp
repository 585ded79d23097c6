// Problems from the Competitive Companion browser extension, made into packages.
//
// Limits: 16 levels and 100,000 values of JSON, 1,000 samples.
#pragma once

#include "base/errors.hpp"
#include "base/text.hpp"

namespace xorjudge::practice {

struct ImportedProblem {
    fs::path package;
    bool is_new = true;  // or else the same problem was there, and is left as it is
    std::size_t sample_count = 0;
    std::string batch_id;  // shared by a contest's problems
    std::size_t batch_size = 1;
    Strings notes;
};

// Writes the package in `folder`, or for a contest in a folder of its own there. Overwrites nothing. It
// takes no name that is `reserved`, or that a source file there has. Throws UsageError.
ImportedProblem import_companion_problem(const std::string& json, const fs::path& folder, Strings reserved_names = {});

}  // namespace xorjudge::practice
