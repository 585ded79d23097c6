// Compiles a student's program.
#pragma once

#include "classroom/class_folder.hpp"
#include "engine/engine.hpp"

namespace xorjudge::classroom {

// The outcome of compiling, and the files that were compiled.
struct BuiltSubmission {
    Source source;
    toolchain::BuildResult build;
};

// Tries the whole program, and then its fallbacks. If nothing compiles, the result is that of the whole program.
BuiltSubmission build_with_fallbacks(engine::Engine& engine, const Problem& problem, const StudentSubmission& program);

}  // namespace xorjudge::classroom
