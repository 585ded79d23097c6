// What `judge list` shows: the bundled problems that match a filter, with the student's progress on each.
#pragma once

#include "practice/progress_store.hpp"
#include "practice/tracks.hpp"

namespace xorjudge::practice {

// As the user typed it. A field that is empty or false matches every problem.
struct ProblemFilter {
    std::string track;
    std::string tag;
    std::string difficulty;  // a number, or a range such as "3-5"
    bool solved = false;
    bool unsolved = false;

    bool operator==(const ProblemFilter&) const = default;
};

struct ListedProblem {
    TrackEntry entry;
    std::string title;
    Strings tags;
    ProblemProgress progress;
};

// Takes a track as the user typed it. Throws UsageError for an unknown one.
std::string find_track_id(const std::vector<TrackEntry>& entries, const std::string& id_or_name);

// In the order of tracks.yaml. Throws UsageError for an unknown track or tag, or a malformed difficulty.
std::vector<ListedProblem> list_problems(const ProblemFilter& filter, const fs::path& bundled_folder,
                                         ProgressStore& store);

std::string problem_list_json(const std::vector<ListedProblem>& problems);

}  // namespace xorjudge::practice
