// Making a backup of contest.sqlite, and going on from one.
//
// What happened after a backup is unknown to it, but clients still hold ids and feed tokens from that time. So a backup
// ends with a `backup` entry, and a server that finds one logs `restore`, after which none of those is used again.
#pragma once

#include "base/errors.hpp"
#include "base/text.hpp"
#include "contest/model/state.hpp"

namespace xorjudge::contest {

// It is sound whatever a server is doing, and is one file. An earlier backup cannot be made again, so only `force`
// replaces one. Throws UsageError.
void write_backup(const fs::path& folder, const fs::path& file, bool force);

struct RestoreResult {
    std::size_t submissions = 0;  // in the backup
    Time latest{};                // of the backup's log
    fs::path replaced;            // where the earlier database now is; empty if there was none
    Rules rules;
    // From the earlier database, if it could be read: the kinds of the jury's later actions, which are now undone.
    Strings undone;
    bool stays_frozen = false;  // since the scoreboard was frozen after the backup
};

// Puts a copy of the backup in the folder. Throws UsageError if it is damaged, if a server is running, or, without
// `force`, if it is of another contest than the folder's database.
RestoreResult restore_backup(const fs::path& folder, const fs::path& file, bool force);

BackupRestored restore_event(const ContestState& state, Time now);

}  // namespace xorjudge::contest
