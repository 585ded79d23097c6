#include "contest/storage/backup.hpp"

#include <fmt/core.h>

#include "base/output_files.hpp"
#include "contest/storage/event_store.hpp"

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
    } catch (const DiskFull&) {
        throw;
    } catch (const std::exception& error) {
        throw UsageError(fmt::format("'{}' cannot be read as a contest's backup: {}", file.string(),
                                     replace_all(error.what(), database_in(scratch).string(), "it")));
    }
    if (history.entries == 0) throw UsageError(fmt::format("'{}' holds no contest", file.string()));
    return history;
}

// What a restore replaces.
struct ReplacedLog {
    History history;
    Words later_actions;  // the jury's, by kind
};

// Empty if the folder's database is missing or unreadable, as is usual when a backup is needed.
ReplacedLog read_replaced(const fs::path& folder, const History& backup) {
    ReplacedLog log;
    const auto take = [&](const Entry& entry) {
        log.history.apply(entry);
        const auto account = log.history.accounts.find(entry.actor);
        const bool is_jurys = account != log.history.accounts.end() && account->second.role() == Role::jury;
        const std::string kind = entry.kind == "settings" ? "a change of the start or the end" : entry.kind;
        if (is_jurys && entry.time > backup.latest && !is_among(kind, log.later_actions))
            log.later_actions.push_back(kind);
    };
    try {
        if (fs::exists(database_in(folder))) Ledger(folder).replay(take);
    } catch (const std::exception&) {
        return {};
    }
    return log;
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
    const ReplacedLog earlier = read_replaced(folder, history);
    const bool is_same_contest = earlier.history.created == history.created;
    if (!force && !is_same_contest && !earlier.history.submissions.empty())
        throw UsageError(fmt::format(
            "'{}' is a backup of another contest than the one in '{}'; to go on from it all the same, add --force",
            file.string(), folder.string()));
    Restoration done{.submissions = history.submissions.size(), .latest = history.latest, .rules = history.rules};
    if (is_same_contest) done.undone = earlier.later_actions;
    // The jury can thaw a scoreboard, but cannot take back what one has shown.
    const Time now = wall_clock();
    const Phases phases = history.phases_at(now);
    done.stays_frozen = is_same_contest && earlier.history.phases_at(now).is_frozen() && phases.started &&
                        !phases.frozen && !phases.ended;
    {
        Ledger ledger(scratch.path());
        if (done.stays_frozen) {
            ledger.append({{.kind = "freeze", .time = now}});
            std::erase(done.undone, "freeze");
        }
        ledger.mark_as_backup();
    }
    done.replaced = set_aside(database_in(folder));
    set_aside(rescued_database_in(folder));
    fs::rename(database_in(scratch.path()), database_in(folder));
    return done;
}

// A server stores fewer than a thousand submissions a second, so no id so far is above the contest's age in
// milliseconds.
Entry restore_entry(const History& history, Time now) {
    const auto age = static_cast<std::size_t>(std::max(now - history.created, Span::zero()).count());
    const std::size_t above = std::max(age, history.next_submission_id());
    return {"restore", {{"least_id", (above / 1000 + 1) * 1000 + 1}}};
}

}  // namespace xorjudge::contest
