// Reads the programs of a contest or a course for `judge similar`. A server may be running on the folder.
#pragma once

#include "engine/engine.hpp"
#include "similarity/program.hpp"

namespace xorjudge::cli {

// Each team has up to two programs for a problem: the first one that got its best result, and its last one. Ignored
// submissions and output-only tasks are left out. If `problem_names` has ids or labels, only those problems are read.
// Throws UsageError.
similarity::ProgramCollection read_contest_programs(const fs::path& folder, const Strings& problem_names,
                                                    const engine::EngineSettings& settings);

}  // namespace xorjudge::cli
