// A contest as files that need no server.
#pragma once

#include "dispatch/hall.hpp"

namespace xorjudge::contest {

// Writes event-feed.ndjson, scoreboard.json, results.csv, sources/ and site/ in `out`, as the public or as the jury may
// see them; the sources are always all there. Returns the board.
Sheet export_contest(const fs::path& folder, const EngineSettings& settings, const fs::path& out, bool for_jury);

}  // namespace xorjudge::contest
