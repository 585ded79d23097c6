// Reads a problem package, as a folder or a zip, in any of the formats of docs/formats.md. Nothing in it is changed or
// run.
#pragma once

#include "problem/problem.hpp"

namespace xorjudge::formats {

struct OpenOptions {
    fs::path root;       // where links may lead; empty: see default_root()
    fs::path unzip_dir;  // for unpacked zips
};

// By the name of the file that describes it.
bool is_package(const fs::path& folder);

// Throws BadInput with as many of the mistakes as can be told apart. What cannot affect a verdict is only a warning.
Problem read_package(const fs::path& path, const OpenOptions& options = {});

// Applies a case's own YAML file, for one that a generator writes.
TestSettings read_case_settings(const Problem& problem, const std::string& yaml, const TestCase& test);

}  // namespace xorjudge::formats
