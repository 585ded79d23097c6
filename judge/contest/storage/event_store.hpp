// The database contest.sqlite. It holds the log of events, the submitted files, the reports from judging, and the
// explanations of failures.
#pragma once

#include <mutex>

#include "base/content.hpp"
#include "base/json.hpp"
#include "base/sqlite.hpp"
#include "contest/model/state.hpp"

namespace xorjudge::contest {

fs::path database_path(const fs::path& folder);
// Where a server saves its data when it finds that the database has been deleted.
fs::path rescued_database_path(const fs::path& folder);
// Whether the folder has the database or a rescued one.
bool has_database(const fs::path& folder);
// If the database is missing, a rescued one takes its place. Otherwise a new one is created, which only its owner can
// read.
Database open_database(const fs::path& folder);

// Only one server or restore at a time may use the folder, so this throws UsageError for a second one. The kernel
// releases the lock however the process ends.
Descriptor lock_contest(const fs::path& folder);

// An event as the log holds it, for showing to the jury.
struct LogRow {
    std::string kind;
    std::string data;  // JSON text.
    Time time{};
    std::string actor;
};

// Which result of a submission an explanation is for, and which version of its problem.
struct ExplanationKey {
    std::size_t submission = 0;
    int round = 0;
    std::string version;

    bool operator==(const ExplanationKey&) const = default;
};

// A small input that some submission fails.
struct StoredCounterexample {
    std::string problem;
    std::string version;
    std::string input;
    std::string settings_from;
};

// The database contest.sqlite, with one connection for writing and one for reading. Many threads may call the const
// functions at once, even during a write. Only one thread at a time may call the others.
class EventStore {
public:
    explicit EventStore(const fs::path& folder);

    // Calls `callback` for each event in order. Throws InternalError for an event that cannot be read.
    void replay(const std::function<void(const LoggedEvent&)>& callback) const;
    // The events after the row `last_place`, which is 0 at first. Moves `last_place` on to the last of them.
    std::vector<LoggedEvent> read_events(std::int64_t& last_place, std::size_t max_count) const;
    // Returns the newest first. It leaves out submissions, results, clock ticks, and the reading of hints and
    // editorials.
    std::vector<LogRow> recent_actions(std::size_t max_count) const;

    // Each of these is one transaction, which is on disk when the call returns. They throw DiskFull or another
    // InternalError. Check the events first, with ContestState::check().
    void append(const std::vector<LoggedEvent>& events);
    void append_submission(const LoggedEvent& logged, std::size_t id, const Files& files);
    void append_result(const LoggedEvent& logged, const Json& report);
    void append_print_job(const LoggedEvent& logged, std::size_t id, const std::string& text);

    Files read_sources(std::size_t submission) const;
    std::map<std::string, Bytes> read_source_sizes(std::size_t submission) const;
    Json read_report(std::size_t submission, int round) const;
    // read_report() as a function. It is valid for as long as the store is.
    std::function<Json(std::size_t, int)> report_reader() const {
        return std::bind_front(&EventStore::read_report, this);
    }
    std::string read_printout(std::size_t job) const;

    // One transaction, which adds no event. It forgets the problem's counterexamples of other versions.
    void store_explanation(const ExplanationKey& key, const Json& report,
                           const std::optional<StoredCounterexample>& counterexample);
    std::optional<Json> read_explanation(const ExplanationKey& key) const;
    // For a reader that has not loaded the problem: the key's version is only that of ContestProblem::version().
    std::optional<Json> read_explanation_by_problem_version(const ExplanationKey& key) const;
    // The oldest come first.
    std::vector<StoredCounterexample> read_counterexamples(const std::string& problem, const std::string& version,
                                                           std::size_t max_count) const;

    // Writes a consistent copy, even while a server is writing. The file must not exist.
    void copy_to(const fs::path& file) const;
    // Signs everyone out, and appends BackupMade, from which a server knows that it starts from a backup.
    void mark_as_backup();
    // Throws InternalError if SQLite finds damage.
    void check_integrity();

    // Whether the folder still holds the files that are being written.
    bool is_in_place() const { return file_inodes() == opened_inodes_; }
    // Copies the data to rescued_database_path(). Deleted files stay readable for as long as they are open.
    void rescue();

private:
    std::vector<SqlRow> read(const std::string& sql, const SqlRow& parameters) const;
    void insert(const LoggedEvent& logged);
    std::vector<std::uint64_t> file_inodes() const;

    fs::path folder_;
    Database database_;
    mutable std::mutex read_mutex_;  // Readers take turns on their connection.
    mutable Database read_connection_;
    Descriptor open_folder_;  // The folder may be moved while the contest is served.
    std::vector<std::uint64_t> opened_inodes_;
};

}  // namespace xorjudge::contest
