// The student's files: making one, and knowing which problem each is for.
#pragma once

#include "practice/tracks.hpp"
#include "practice/progress_store.hpp"

namespace xorjudge {

struct Work {
    fs::path file;
    std::string problem;   // its key
    std::string language;  // empty: by the extension
};

// Files in the current folder that were started, or are named after a package there or a bundled problem. The one
// last started or saved comes first.
std::vector<Work> work_at_hand(Journal& journal, const fs::path& bundled_folder, const Languages& languages);
std::optional<Work> work_of(const fs::path& file, Journal& journal, const fs::path& bundled_folder);

// The first unsolved problem that follows `after`, going round from the last to the first.
std::optional<std::string> next_problem(const std::vector<Lesson>& lessons,
                                        const std::map<std::string, Standing>& standings,
                                        const std::string& after = {});

// The first file with the language's extension in the first of these folders that has one; otherwise empty.
std::string starter_for(const Language& language, const std::vector<fs::path>& folders);

}  // namespace xorjudge
