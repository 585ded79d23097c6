// Reads the problems of Library Checker: info.toml, with generators, a verifier and a checker in C++.
#pragma once

#include "formats/registry.hpp"

namespace xorjudge::formats {

void read_library_checker(PackageDir& dir, Problem& problem);

// Turns task.md, which holds both English and Japanese and has @{macros}, into plain Markdown.
std::string library_checker_statement(std::string_view text, const Constants& constants);

}  // namespace xorjudge::formats
