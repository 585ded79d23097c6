// contest.sqlite: the log, with the sources and the judges' reports beside it. What append() returns from is on disk.
#pragma once

#include <functional>
#include "base/content.hpp"
#include "base/files.hpp"
#include "base/json.hpp"
#include "base/sqlite.hpp"
#include "contest/model/state.hpp"

namespace xorjudge::contest {

fs::path database_path(const fs::path& folder);
// Where a server saves its data when it finds that the database has been deleted.
fs::path rescued_database_path(const fs::path& folder);
// Whether there is either of those.
bool has_database(const fs::path& folder);
// If it is not there, a rescued one takes its place; or else it is made, for its owner alone.
Database open_database(const fs::path& folder);

// Only one server or restore at a time may have the folder; for another this throws UsageError. The kernel lets go of
// the lock however the process ends.
Descriptor lock_contest(const fs::path& folder);

// An event as the log holds it, for showing to the jury.
struct LogRow {
    std::string kind;
    std::string data;  // JSON text.
    Time time{};
    std::string actor;
};

// One connection to contest.sqlite. It has no lock of its own: the server uses it under the contest's lock.
class EventStore {
public:
    explicit EventStore(const fs::path& folder);

    const fs::path& folder() const { return folder_; }

    void replay(const std::function<void(const LoggedEvent&)>& callback);
    // The latest first, without what teams and judges wrote.
    std::vector<LogRow> recent_actions(std::size_t max_count);

    // Each is all or nothing, and throws DiskFull or another Fault.
    void append(const std::vector<LoggedEvent>& events);
    void append_submission(const LoggedEvent& logged, std::size_t id, const Files& files);
    void append_result(const LoggedEvent& logged, const Json& report);

    Files read_sources(std::size_t submission);
    Json read_report(std::size_t submission, int round);

    // A sound copy, whatever a server is doing. The file must not exist.
    void copy_to(const fs::path& file);
    // Signs everyone out, and ends the log with the entry by which a server knows that it goes on from a backup.
    void mark_as_backup();
    // Throws Fault if SQLite finds damage.
    void check_integrity();

    // Whether the folder still holds the files that are being written.
    bool is_in_place() const { return file_inodes() == opened_inodes_; }
    // Copies the data, which stays readable while the deleted files are open, to rescued_database_in().
    void rescue();

private:
    void insert(const LoggedEvent& logged);
    std::vector<std::uint64_t> file_inodes() const;

    fs::path folder_;
    Database database_;
    Descriptor open_folder_;  // the folder may be moved while it is served
    std::vector<std::uint64_t> opened_inodes_;
};

}  // namespace xorjudge::contest
