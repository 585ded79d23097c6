// Validators that are scripts in the Checktestdata language. It is not one of the toolchain's languages, so no
// submission, generator or checker can be written in it.
#pragma once

#include "engine/engine.hpp"

namespace xorjudge::engine {

// Whether the source is one .ctd file, perhaps in a folder that holds no other program.
bool is_checktestdata(const Engine& engine, const Source& source);

// The interpreter together with the script. Throws BadInput, with the line, if the script has a syntax error.
Program build_checktestdata(Engine& engine, const Problem& problem, const Source& source);

// `error` is what run_validator() says of the validator at `path`. If that is a script which could not carry out a
// command, returns the command's line and the reason.
std::optional<Diagnostic> find_script_error(const fs::path& path, const Program& validator, const std::string& error);

}  // namespace xorjudge::engine
