// A package's own program as the compiler gets it. The compiler sees only what is in its box, so headers are found
// here, which also makes exactly the headers in use part of the program's key.
#pragma once

#include "engine/engine.hpp"

namespace xorjudge::engine {

// One file of a package's program, as the package's Conventions say that it is meant: with constants filled in.
File apply_conventions(File file, const Problem& problem);

Strings included_names(const Content& content);
bool is_library_header(const std::string& name);

// With the constants filled in, and as its companions what it includes: from the two libraries, from anywhere in the
// package's root, or from the problem's shared headers.
Source stage_source(const Engine& engine, const Problem& problem, Source source);

}  // namespace xorjudge::engine
