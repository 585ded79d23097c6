// The problems of a new contest, from the --problems of `judge contest new`.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/output_files.hpp"
#include "contest/config/contest_config.hpp"
#include "engine/engine.hpp"
#include "formats/contest/contest_folder.hpp"

namespace xorjudge::cli {

struct NewContestProblems {
    std::vector<contest::ProblemConfig> entries;  // for problems.yaml
    // Both are by the name in the contest's problems/. A bundled problem is in neither.
    std::map<std::string, fs::path> links;
    std::map<std::string, fs::path> copies;        // from the zip of a contest, which is unpacked only into the cache
    std::optional<formats::ContestFolder> source;  // if --problems is one contest, or starts with a bundled one
    bool are_all_scored = true;
    bool all_prefer_best_submission = true;
};

// Reads every problem, and prints its notes. Throws UsageError or BadInput.
NewContestProblems find_contest_problems(const Strings& arguments, std::size_t max_count,
                                         const engine::EngineSettings& settings);

// Drafts problems.yaml and problems/. `output` writes to `folder`.
void write_contest_problems(const NewContestProblems& problems, const fs::path& folder, OutputFolder& output);

}  // namespace xorjudge::cli
