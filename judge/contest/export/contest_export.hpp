// A contest as files that need no server.
#pragma once

#include "base/output_files.hpp"
#include "contest/server/service/shared_contest.hpp"

namespace xorjudge::contest {

// Writes event-feed.ndjson, scoreboard.json, results.csv and site/, as the public or as the jury may see them, and for
// the jury also sources/. Nothing of an earlier export stays. Returns the board.
ScoreboardInput export_contest(const fs::path& folder, const engine::EngineSettings& settings, OutputFolder& out,
                               bool for_jury);

}  // namespace xorjudge::contest
