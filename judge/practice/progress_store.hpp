// Practice is a student's own side of the judge: files in their folder, and what is remembered between runs.
//
// The journal holds attempts, hints seen and files started, in progress.sqlite. Each change is one statement, so two
// terminals cannot lose each other's.
#pragma once

#include <chrono>
#include <map>

#include "base/sqlite.hpp"
#include "engine/run/judging.hpp"

namespace xorjudge::practice {

using Timestamp = std::chrono::time_point<std::chrono::system_clock, std::chrono::milliseconds>;

// What a problem is remembered by: a bundled one's name, which holds wherever the judge is installed, or a full path.
std::string make_problem_key(const fs::path& package, const fs::path& bundled_folder);

struct ProblemProgress {
    std::int64_t attempts = 0;
    bool solved = false;  // accepted, with every point
    std::optional<double> best_score;
    std::optional<Duration> best_time;  // on the slowest case, among the attempts that solved it
    std::int64_t hints_seen = 0;
};

struct StartedFile {
    fs::path file;
    std::string problem_key;  // its key
    std::string language;     // empty: by the extension
    Timestamp started_at;
};

class ProgressStore {
public:
    explicit ProgressStore(const fs::path& data_folder);

    void record_attempt(const std::string& problem, const engine::JudgedSubmission& judged);
    std::map<std::string, ProblemProgress> by_problem();
    // Attempts by local date, as "2031-02-28".
    std::map<std::string, std::int64_t> attempts_by_date();

    // One more than last time, up to `count`.
    std::size_t reveal_hint(const std::string& problem, std::size_t count);

    void record_start(const fs::path& file, const std::string& problem, const std::string& language);
    // The latest first.
    std::vector<StartedFile> started_files();

private:
    Database database_;
};

}  // namespace xorjudge::practice
