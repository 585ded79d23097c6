// Finds and reads the programs of a CMS task, which are known by their names: gen/generatore.py, check/checker.cpp.
#pragma once

#include "problem/package_dir.hpp"

namespace xorjudge::formats::cms {

// By its extension. The language need not be one that the judge has.
bool is_source_name(const fs::path& name);

// The best program in `folders` that has one of these names, with any extension. A source is better than a program that
// was built from it, and C++ is the best language. Empty if there is none.
fs::path find_program(PackageDir& dir, const Strings& folders, const Strings& stems);

// A generator, a validator, a checker or a manager, with the Python modules and the files of constraints beside it.
Source read_tool(PackageDir& dir, const fs::path& path);

// The same for a generator. cmsMake runs it in the task's folder, and some generators copy the examples from the
// statement. So it also gets the texts in each of gen/, statement/ and testo/ that its code names.
Source read_generator(PackageDir& dir, const fs::path& path);

// What a link points to, as it is written; empty if `path` is no link. The link is not followed.
fs::path link_target(const PackageDir& dir, const fs::path& path);

}  // namespace xorjudge::formats::cms
