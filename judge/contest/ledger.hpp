// contest.sqlite: the log, with the sources and the judges' reports beside it. What append() returns from is on disk.
#pragma once

#include "base/content.hpp"
#include "contest/history.hpp"
#include "store/database.hpp"

namespace xorjudge::contest {

fs::path database_in(const fs::path& folder);
// Makes it, for its owner alone, if it is not there.
Database open_database(const fs::path& folder);

class Ledger {
public:
    explicit Ledger(const fs::path& folder) : database_(open_database(folder)) {}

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

private:
    void insert(const Entry& entry);
    Database database_;
};

}  // namespace xorjudge::contest
