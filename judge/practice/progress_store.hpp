// A student's progress, which is kept between runs in progress.sqlite: attempts, hints seen and files started.
#pragma once

#include <chrono>
#include <map>

#include "base/sqlite.hpp"
#include "engine/run/judging.hpp"

namespace xorjudge::practice {

using Timestamp = std::chrono::sys_time<std::chrono::milliseconds>;
// The number of attempts on each local date, which is written like "2031-02-28".
using AttemptsByDate = std::map<std::string, std::int64_t>;

// The key under which a problem's progress is stored. For a bundled problem that is its name, so that the judge can be
// moved. For any other problem it is the package's full path.
std::string make_problem_key(const fs::path& package, const fs::path& bundled_folder);

// A name for the files that are kept about a problem. No two keys give the same name.
std::string problem_file_name(const std::string& problem_key);

struct ProblemProgress {
    std::int64_t attempts = 0;
    bool solved = false;              // accepted, with full points, and not only on samples
    bool has_passed_samples = false;  // accepted by a package that has only samples
    std::optional<double> best_score;
    std::optional<Duration> best_time;  // on the slowest test case, among the attempts that solved the problem
    std::int64_t hints_seen = 0;
    Timestamp last_solved;  // when an attempt last solved the problem
};

using ProgressByProblem = std::map<std::string, ProblemProgress>;

// A student's source file, and the problem that it is for.
struct SolutionFile {
    fs::path file;
    std::string problem_key;
    std::string language;  // if empty, the extension decides
    Timestamp last_used;   // when it was started or saved
};

// What tells a problem apart from others, wherever it is. See problem_identity.hpp.
struct ProblemIdentity {
    std::string name;  // its UUID or its title, if it has one
    Strings tests;     // the digests of its first test cases

    bool operator==(const ProblemIdentity&) const = default;
};

// The progress database. It owns one SQLite connection, and only one thread may use it. Each change is a single SQL
// statement or a transaction, so judges in two terminals cannot lose each other's changes.
class ProgressStore {
public:
    explicit ProgressStore(const fs::path& data_folder);

    void record_attempt(const std::string& problem, const engine::JudgedSubmission& judged);
    ProgressByProblem by_problem();
    AttemptsByDate attempts_by_date();
    // The language that was last used for the problem, or else for any problem. Empty if there is none.
    std::string last_language(const std::string& problem);

    // Returns how many of the problem's `count` hints to show: one more than last time.
    std::size_t reveal_hint(const std::string& problem, std::size_t count);

    void record_start(const SolutionFile& solution);
    // With their full paths, the latest first.
    std::vector<SolutionFile> started_files();

    // Of the problems that are not bundled, by key.
    std::map<std::string, ProblemIdentity> identities();
    std::optional<ProblemIdentity> identity(const std::string& problem);
    void record_identity(const std::string& problem, const ProblemIdentity& identity);
    // Moves a problem's identity, attempts and hints. Call it in a transaction.
    void change_key(const std::string& from, const std::string& to);
    void transaction(const std::function<void()>& work) { database_.transaction(work); }

private:
    void classify_old_attempts();

    Database database_;
};

}  // namespace xorjudge::practice
