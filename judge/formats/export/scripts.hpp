// The `build` and `run` scripts that adapt a package's programs to the tool that imports them.
//
// A checker gets them for any of three reasons:
// - It uses testlib, whose arguments and exit codes are not the format's.
// - It gives scores in a way that the version lacks. The script then needs to know each test case's maximum score.
// - It needs arguments that DOMjudge would not pass: none reach an interactor, and 2023-07-draft has no key for them
//   that both tools accept.
#pragma once

#include "formats/export/parts.hpp"

namespace xorjudge::formats {

// How a checker's script gets the checker's arguments and the test case's maximum score.
enum class ArgumentSource {
    command_line,
    script,  // the arguments are the same for every test case, and are written into the script
    answer,  // they are on an extra first line of the answer file, which contestants never see for an interactive
             // problem
};

bool needs_scoring_script(const Problem& problem, const ExportedPackage& package);
bool needs_checker_script(const Problem& problem, const ExportedPackage& package);
ArgumentSource argument_source(const Problem& problem, const ExportedPackage& package);

// The options that tell the scoring script about a test case. An accepted output scores `fixed_score` if that is given.
Strings scoring_options(const Problem& problem, const TestCase& test, const std::optional<std::string>& fixed_score);

// Each writes a folder with the program's files and both scripts.
void add_scripted_checker(const Problem& problem, const std::string& path, ExportedPackage& package);
void add_scripted_validator(const Source& validator, const std::string& path, ExportedPackage& package);

// For a checker that needs no adapting. Without scripts DOMjudge builds only one of its files, and 8.3 as C++17.
void add_build_script(const Source& checker, const std::string& path, ExportedPackage& package);

}  // namespace xorjudge::formats
