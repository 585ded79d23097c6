// Reads a contest from its folder without serving it.
#pragma once

#include "base/files.hpp"
#include "contest/clics/feed.hpp"

namespace xorjudge::contest {

struct ContestSnapshot {
    ContestState state;
    Feed feed;  // Empty unless it was asked for, because it is slow to build.
};

// A server may be running on the folder. If the contest was never served, its files are read. Nothing is written.
ContestSnapshot read_snapshot(const fs::path& folder, bool with_feed);

}  // namespace xorjudge::contest
