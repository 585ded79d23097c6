// The student's solution files: starting a new one, and knowing which problem each file is for.
#pragma once

#include "practice/progress_store.hpp"
#include "practice/tracks.hpp"

namespace xorjudge::practice {

// The result of Workspace::start().
struct StartedSolution {
    SolutionFile solution;
    bool is_new = false;  // false if the file was already there
};

// A student's solution files. It owns a connection to the progress database, and only one thread may use it.
//
// A file is for a problem if it was started for that problem. Otherwise its name decides: nim.cpp is for the package
// nim/ beside it, or else for the bundled problem nim.
class Workspace {
public:
    Workspace(const engine::EngineSettings& settings, const fs::path& data_folder);

    // Nothing if the file is for no known problem.
    std::optional<SolutionFile> identify(const fs::path& file) const;
    // The solutions in the current folder. The one that was last started or saved comes first.
    std::vector<SolutionFile> current_solutions() const;
    // Whether the file's extension alone would choose another language than the one that it was started in.
    bool needs_language_option(const SolutionFile& solution) const;

    // Writes a starter file in `folder`. An existing file is kept unless `force` is set. With no `language`, it uses
    // the language that was last started, or C++. The `problem` may have a template of its own, and allow only some
    // languages.
    StartedSolution start(const fs::path& package, std::string language, const fs::path& folder, bool force = false,
                          const Problem& problem = {});

    // The package of the bundled problem to solve next. If the student skips the unsolved problem with the key `after`,
    // that is the following unsolved one in the list, where the first follows the last.
    std::optional<fs::path> next_problem(const std::string& after = {});
    // The package of the track's first unsolved problem. Throws UsageError for an unknown track.
    std::optional<fs::path> next_problem_in_track(const std::string& track);

private:
    fs::path bundled_package(const TrackEntry& entry) const;
    std::string default_language(const Problem& problem) const;
    std::string read_starter(const toolchain::Language& language) const;

    engine::EngineSettings settings_;
    toolchain::Languages languages_;
    ProgressStore store_;
    std::vector<SolutionFile> started_;  // the latest first
};

}  // namespace xorjudge::practice
