// The student's files: making one, and knowing which problem each is for.
#pragma once

#include "practice/progress_store.hpp"
#include "practice/tracks.hpp"

namespace xorjudge::practice {

struct SolutionFile {
    fs::path file;
    std::string problem_key;  // its key
    std::string language;     // empty: by the extension
};

// Files in the current folder that were started, or are named after a package there or a bundled problem. The one
// last started or saved comes first.
std::vector<SolutionFile> current_solutions(ProgressStore& progress_store, const fs::path& bundled_folder,
                                            const toolchain::Languages& languages);
std::optional<SolutionFile> identify_solution(const fs::path& file, ProgressStore& progress_store,
                                              const fs::path& bundled_folder);

// The first unsolved problem that follows `after`, going round from the last to the first.
std::optional<std::string> next_problem(const std::vector<TrackEntry>& entries,
                                        const std::map<std::string, ProblemProgress>& progress,
                                        const std::string& after = {});

// The first file with the language's extension in the first of these folders that has one; otherwise empty.
std::string read_starter(const toolchain::Language& language, const std::vector<fs::path>& folders);

}  // namespace xorjudge::practice
