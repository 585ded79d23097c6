// A C or C++ program as one file, for a judge that takes only one.
//
// Limits: 16 MiB in all, 64 levels of #include.
#pragma once

#include "base/content.hpp"

namespace xorjudge::toolchain {

struct BundledSource {
    std::string source;
    Diagnostics warnings;
    std::vector<Position> origins;  // of each line
};

// Inlines headers that lie beside the file that names them, or in `folders`. Others stay, as the compiler's own.
// Throws UsageError.
BundledSource bundle(const fs::path& file, const std::vector<fs::path>& folders);

// The same for one of `files`, with headers only from among them.
BundledSource bundle(const std::string& name, const Files& files);

}  // namespace xorjudge::toolchain
