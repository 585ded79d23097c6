// Reads a contest from its folder without serving it, and exports it as files that need no server.
#pragma once

#include "base/output_files.hpp"
#include "contest/clics/feed.hpp"
#include "engine/engine.hpp"

namespace xorjudge::contest {

struct ContestSnapshot {
    ContestState state;
    Feed feed;  // Empty unless it was asked for, because it is slow to build.
};

// A server may be running on the folder. If the contest was never served, its files are read. Nothing is written.
ContestSnapshot read_snapshot(const fs::path& folder, bool with_feed);

// Writes event-feed.ndjson, scoreboard.json, results.csv and site/, with what the public or the jury may see. For the
// jury it also writes sources/. It removes the files of an earlier export. Returns the exported scoreboard.
ScoreboardInput export_contest(const fs::path& folder, const engine::EngineSettings& settings, OutputFolder& out,
                               bool for_jury);

}  // namespace xorjudge::contest
