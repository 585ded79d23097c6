// What the practice commands share: finding the work that the user means, and the steps that `watch` has keys for.
#pragma once

#include "cli/context.hpp"
#include "practice/workspace.hpp"

namespace xorjudge::cli {

struct RunTarget {
    fs::path package;
    Strings files;
    std::string language;
};

// Fills in what was left out of PROBLEM FILE...: either, or both. Throws UsageError.
RunTarget resolve_target(const std::string& problem, const Strings& files, const std::string& language,
                         const engine::EngineSettings& settings);
// The shortest arguments that name it in full.
Strings target_arguments(const RunTarget& target, const engine::EngineSettings& settings);
// The named problem, or the one that a file is for, or the one being worked on.
fs::path current_problem(const std::string& name, const engine::EngineSettings& settings);

// One of the package's own examples keeps the language and entry point that submissions.yaml gives it.
Source load_submission(const fs::path& path, const Problem& problem, const std::string& language);

std::vector<practice::TrackEntry> bundled_tracks(const engine::EngineSettings& settings);

struct StartedSolution {
    practice::SolutionFile solution;
    bool is_new = false;
};
// Writes a starter in `folder`, unless the file is there and `force` is false. With no language: the one last started,
// or C++.
StartedSolution start_solution(const fs::path& package, const std::string& language, const fs::path& folder,
                               const engine::EngineSettings& settings, bool force = false);

struct Hints {
    Strings revealed;
    std::size_t total = 0;
};
Hints reveal_hint(const Problem& problem, const engine::EngineSettings& settings);
std::string hints_text(const Hints& hints, const Problem& problem, const report::Style& style);

// Says where a case was saved, and the command that runs it alone.
std::string saved_case_text(const fs::path& file, const std::string& command, const report::Style& style);
std::string reproduce_command(Strings arguments, const fs::path& input);

// Progress that cannot be read or written is no reason to withhold a verdict, so a failure here is only a warning.
void warn_if_progress_fails(Context& context, const std::function<void()>& step);

}  // namespace xorjudge::cli
