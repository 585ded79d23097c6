// The package formats that the judge reads. To add one, write its reader in a folder of its own, and add one line to
// package_formats() in registry.cpp. docs/contributor/formats.md has the steps.
#pragma once

#include "formats/icpc/version.hpp"
#include "problem/package_dir.hpp"

namespace xorjudge::formats {

// How to recognise and read one package format.
struct PackageFormat {
    // It becomes Problem::format_name, unless the reader sets the name of a version there.
    std::string name;
    // Whether the folder is a package in this format. It must be quick, and must not throw.
    std::function<bool(const fs::path& folder)> detect;
    // Fills in a problem that has only its id, its folder and its root. The reader also sets the rules of judging: the
    // task type, the checker protocol, the leniency and the conventions. It throws BadInput.
    void (*read)(PackageDir& dir, Problem& problem) = nullptr;
    // Converts a statement that is in the format's own dialect. Null if statements are plain Markdown or LaTeX.
    std::string (*statement_to_markdown)(std::string_view text, const Constants& constants) = nullptr;
};

// A folder is read in the first of these formats that detects it.
const std::vector<PackageFormat>& package_formats();

// Whether the folder has an entry with this lower-case name, in any letter case.
bool has_entry(const fs::path& folder, const std::string& name);

// Runs a step of reading whose errors cannot change a verdict. They stay errors in an ICPC 2025-09 package, which its
// setter can fix. In any other package they become warnings.
void errors_as_warnings(Problem& problem, const std::function<void()>& step);

}  // namespace xorjudge::formats
