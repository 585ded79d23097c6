// Decides which files can be compared, and reads starter code.
#pragma once

#include "similarity/program.hpp"

namespace xorjudge::similarity {

constexpr Bytes max_program_size = mib(1);

// Why a program with these files cannot be compared. Empty if it can.
std::string why_not_comparable(const Files& files);

// Those that are source code in a known language, and could be compared.
Files comparable_files(const Files& files);

// A source file, or all the source files under a folder. Throws UsageError if there is none, or more than 1,000.
Files read_starter_files(const fs::path& path);

// The files that `judge start` writes, and the widespread code in templates/idioms/.
Files read_bundled_starter_files(const fs::path& bundled_folder);

}  // namespace xorjudge::similarity
