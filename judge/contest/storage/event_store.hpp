// contest.sqlite: the log, with the sources and the judges' reports beside it. What append() returns from is on disk.
#pragma once

#include "base/content.hpp"
#include "base/files.hpp"
#include "contest/model/state.hpp"
#include "base/sqlite.hpp"

namespace xorjudge::contest {

fs::path database_in(const fs::path& folder);
// Where a server saves its data when it finds that the database has been deleted.
fs::path rescued_database_in(const fs::path& folder);
// Whether there is either of those.
bool has_database(const fs::path& folder);
// If it is not there, a rescued one takes its place; or else it is made, for its owner alone.
Database open_database(const fs::path& folder);

// Only one server or restore at a time may have the folder; for another this throws UsageError. The kernel lets go of
// the lock however the process ends.
Descriptor lock_contest(const fs::path& folder);

class Ledger {
public:
    explicit Ledger(const fs::path& folder);

    const fs::path& folder() const { return folder_; }

    void replay(const std::function<void(const Entry&)>& take);
    // The latest first, without what teams and judges wrote.
    std::vector<Entry> actions(std::size_t most);

    // Each is all or nothing, and throws DiskFull or another Fault.
    void append(const std::vector<Entry>& entries);
    void append_submission(const Entry& entry, std::size_t id, const Files& files);
    void append_result(const Entry& entry, const Json& report);

    Files files_of(std::size_t submission);
    Json report_on(std::size_t submission, int round);

    // A sound copy, whatever a server is doing. The file must not exist.
    void copy_to(const fs::path& file);
    // Signs everyone out, and ends the log with the entry by which a server knows that it goes on from a backup.
    void mark_as_backup();
    // Throws Fault if SQLite finds damage.
    void check_integrity();

    // Whether the folder still holds the files that are being written.
    bool is_in_place() const { return file_ids() == opened_ids_; }
    // Copies the data, which stays readable while the deleted files are open, to rescued_database_in().
    void rescue();

private:
    void insert(const Entry& entry);
    std::vector<std::uint64_t> file_ids() const;

    fs::path folder_;
    Database database_;
    Descriptor open_folder_;  // the folder may be moved while it is served
    std::vector<std::uint64_t> opened_ids_;
};

}  // namespace xorjudge::contest
