// Gathers the files of a package's own program for the compiler. The compiler sees only the files in its sandbox, so
// the headers are found here. That also makes exactly the headers in use part of the program's cache key.
#pragma once

#include "engine/engine.hpp"

namespace xorjudge::engine {

// Rewrites one file of a package's program as Problem::conventions says: it fills in the constants, for example.
File apply_conventions(File file, const Problem& problem);

// The names in the file's #include lines.
Strings included_names(const Content& content);
// Whether the name is that of a header in one of the two bundled libraries.
bool is_library_header(const std::string& name);

// Applies the conventions, and fills Source::headers with what the program includes: from the two libraries, from
// anywhere in the package's root, or from the problem's shared headers.
Source stage_source(const Engine& engine, const Problem& problem, Source source);

}  // namespace xorjudge::engine
