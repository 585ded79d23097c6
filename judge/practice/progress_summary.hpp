// What `judge progress` shows: solved problems by track, the best times, and a calendar of attempts.
#pragma once

#include "practice/progress_store.hpp"
#include "report/style.hpp"

namespace xorjudge::practice {

struct TrackSummary {
    std::string id;
    std::string name;
    std::size_t solved = 0;
    std::size_t total = 0;
};

struct ProblemSummary {
    std::string key;
    ProblemProgress progress;
    std::optional<Duration> reference_time;  // of the jury's solution on this machine; only for a solved problem
};

struct ProgressSummary {
    std::vector<TrackSummary> tracks;
    std::vector<ProblemSummary> problems;  // only those that the student has tried
    AttemptsByDate activity;
};

// Runs the jury's solution of each solved problem, unless its time is in the cache.
ProgressSummary summarize_progress(engine::Engine& engine, ProgressStore& store);

std::string progress_text(const ProgressSummary& summary, const report::Style& style);
std::string progress_json(const ProgressSummary& summary);

// The last half year, with one column for each week.
std::string calendar_text(const AttemptsByDate& attempts, std::chrono::sys_days today, const report::Style& style);

}  // namespace xorjudge::practice
