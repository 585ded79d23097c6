// Making a backup of contest.sqlite, and restoring one.
//
// A backup knows nothing of what happened after it, but clients still hold ids and feed tokens from that time. So a
// backup ends with BackupMade. A server that finds this event records BackupRestored, and then uses none of them again.
#pragma once

#include "base/errors.hpp"
#include "base/text.hpp"
#include "contest/model/state.hpp"

namespace xorjudge::contest {

// Writes one file, which is consistent even while a server is running. An earlier backup cannot be made again, so it is
// replaced only with `force`. Throws UsageError.
void write_backup(const fs::path& folder, const fs::path& file, bool force);

struct RestoreResult {
    std::size_t submissions = 0;  // How many the backup has.
    Time latest{};                // The time of the backup's last event.
    fs::path replaced;            // Where the earlier database now is. Empty if there was none.
    Rules rules;
    // The kinds of the jury's later actions, which are now undone. Empty if the earlier database could not be read.
    Strings undone;
    bool stays_frozen = false;  // The scoreboard was frozen after the backup, and is kept frozen.
};

// Puts a copy of the backup in the folder. Throws UsageError if the backup is damaged or a server is running. Without
// `force`, it also throws if the folder's database belongs to another contest.
RestoreResult restore_backup(const fs::path& folder, const fs::path& file, bool force);

BackupRestored restore_event(const ContestState& state, Time now);

}  // namespace xorjudge::contest
