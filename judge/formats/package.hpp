// Reads a problem package, as a folder or a zip, in any format of registry.hpp. Nothing in the package is changed, and
// a script that a reader needs runs only through OpenOptions::run_script.
#pragma once

#include "formats/icpc/version.hpp"
#include "problem/package_dir.hpp"

namespace xorjudge::formats {

// Whether any format detects the folder as a package. A folder of plain tests is none, though read_package() reads it.
bool is_package(const fs::path& folder);

// Throws BadInput with every separate mistake that it finds. Warnings are in Problem::warnings.
Problem read_package(const fs::path& path, const OpenOptions& options = {});

}  // namespace xorjudge::formats
