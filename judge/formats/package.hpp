// Reads a problem package, as a folder or a zip, in any of the formats of docs/formats.md. Nothing in it is changed or
// run.
#pragma once

#include "formats/format.hpp"
#include "problem/package_dir.hpp"

namespace xorjudge::formats {

// By the name of the file that describes it.
bool is_package(const fs::path& folder);

// Throws BadInput with as many of the mistakes as can be told apart. What cannot affect a verdict is only a warning.
Problem read_package(const fs::path& path, const OpenOptions& options = {});

}  // namespace xorjudge::formats
