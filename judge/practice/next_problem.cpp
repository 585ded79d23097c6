#include "practice/next_problem.hpp"

#include <algorithm>

namespace xorjudge::practice {

const TrackEntry* choose_next_problem(std::span<const TrackEntry> entries, const ProgressByProblem& progress) {
    const auto is_solved = [&](const std::string& problem) {
        const auto found = progress.find(problem);
        return found != progress.end() && found->second.solved;
    };
    const auto solved_at = [&](const TrackEntry& entry) { return progress.at(entry.problem).last_solved; };
    const TrackEntry* latest = nullptr;
    int hardest_solved = 0;
    std::vector<const TrackEntry*> candidates;
    for (const TrackEntry& entry : entries) {
        if (is_solved(entry.problem)) {
            hardest_solved = std::max(hardest_solved, entry.difficulty);
            if (latest == nullptr || solved_at(entry) >= solved_at(*latest)) latest = &entry;
        } else if (std::ranges::all_of(entry.prerequisites, is_solved)) {
            candidates.push_back(&entry);
        }
    }
    if (candidates.empty()) return nullptr;
    const auto in_track = std::ranges::find_if(candidates, [&](const TrackEntry* entry) {
        return latest != nullptr && entry->track_id == latest->track_id && entry->difficulty <= hardest_solved + 1;
    });
    if (in_track != candidates.end()) return *in_track;
    return *std::ranges::min_element(candidates, {}, &TrackEntry::difficulty);
}

}  // namespace xorjudge::practice
