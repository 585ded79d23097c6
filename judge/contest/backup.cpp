#include "contest/backup.hpp"

#include <fmt/core.h>

#include "base/output_files.hpp"
#include "contest/ledger.hpp"

namespace xorjudge::contest {
namespace {

History history_in(Ledger& ledger) {
    History history;
    ledger.replay([&](const Entry& entry) { history.apply(entry); });
    return history;
}

// Opening a database changes it, so the backup is read in a copy. One that was made with cp may have a -wal file.
History prepare_copy(const fs::path& file, const fs::path& scratch) {
    if (!fs::is_regular_file(file)) throw UsageError(fmt::format("there is no file '{}'", file.string()));
    for (const char* suffix : {"", "-wal"}) {
        const fs::path part = fs::path(file) += suffix;
        if (!fs::exists(part)) continue;
        const fs::path copy = database_in(scratch) += suffix;
        fs::copy_file(part, copy);
        fs::permissions(copy, fs::perms::owner_read | fs::perms::owner_write);
    }
    History history;
    try {
        Ledger ledger(scratch);
        ledger.check_integrity();
        history = history_in(ledger);
        ledger.mark_as_backup();
    } catch (const DiskFull&) {
        throw;
    } catch (const std::exception& error) {
        throw UsageError(fmt::format("'{}' cannot be read as a contest's backup: {}", file.string(),
                                     replace_all(error.what(), database_in(scratch).string(), "it")));
    }
    if (history.entries == 0) throw UsageError(fmt::format("'{}' holds no contest", file.string()));
    return history;
}

// False too if the folder's database is missing, unreadable or has no submissions, as is usual when a backup is needed.
bool holds_another_contest(const fs::path& folder, const History& backup) {
    if (!fs::exists(database_in(folder))) return false;
    try {
        Ledger ledger(folder);
        const History present = history_in(ledger);
        return !present.submissions.empty() && present.created != backup.created;
    } catch (const std::exception&) {
        return false;
    }
}

// Returns the file's new name; or nothing if there is no such file.
fs::path set_aside(const fs::path& file) {
    fs::path kept;
    for (int number = 1; kept.empty() || fs::exists(kept); ++number)
        kept = file.parent_path() / fmt::format("before-restore-{}.sqlite", number);
    const bool is_there = fs::exists(file);
    if (is_there) fs::rename(file, kept);
    const fs::path journal = fs::path(file) += "-wal";
    if (is_there && fs::exists(journal)) fs::rename(journal, fs::path(kept) += "-wal");
    fs::remove(journal);
    fs::remove(fs::path(file) += "-shm");
    return is_there ? kept : fs::path();
}

}  // namespace

void write_backup(const fs::path& folder, const fs::path& file, bool force) {
    if (fs::exists(file) && fs::equivalent(file, database_in(folder)))
        throw UsageError(file.string() + " is the contest's own database; name a new file");
    if (fs::exists(file) && !force) throw UsageError(file.string() + " exists; name a new file, or add --force");
    OutputFile(file, {"contest backup", force}).write([&](const fs::path& draft) {
        const TemporaryFolder scratch(draft.parent_path());
        Ledger(folder).copy_to(database_in(scratch.path()));
        Ledger(scratch.path()).mark_as_backup();
        fs::rename(database_in(scratch.path()), draft);
    });
}

Restoration restore_backup(const fs::path& folder, const fs::path& file, bool force) {
    const Descriptor lock = lock_contest(folder);
    const TemporaryFolder scratch(folder);
    const History history = prepare_copy(file, scratch.path());
    if (!force && holds_another_contest(folder, history))
        throw UsageError(fmt::format(
            "'{}' is a backup of another contest than the one in '{}'; to go on from it all the same, add --force",
            file.string(), folder.string()));
    const fs::path replaced = set_aside(database_in(folder));
    set_aside(rescued_database_in(folder));
    fs::rename(database_in(scratch.path()), database_in(folder));
    return {.submissions = history.submissions.size(), .latest = history.latest, .replaced = replaced};
}

// A server stores fewer than a thousand submissions a second, so no id so far is above the contest's age in
// milliseconds.
Entry restore_entry(const History& history, Time now) {
    const auto age = static_cast<std::size_t>(std::max(now - history.created, Span::zero()).count());
    const std::size_t above = std::max(age, history.next_submission_id());
    return {"restore", {{"least_id", (above / 1000 + 1) * 1000 + 1}}};
}

}  // namespace xorjudge::contest
