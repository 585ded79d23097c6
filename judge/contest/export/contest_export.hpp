// Exports a contest as files that need no server.
#pragma once

#include "base/output_files.hpp"
#include "contest/model/scoreboard.hpp"
#include "engine/engine.hpp"

namespace xorjudge::contest {

// Writes event-feed.ndjson, scoreboard.json, results.csv and site/, with what the public or the jury may see. For the
// jury it also writes sources/. It removes the files of an earlier export. Returns the exported scoreboard.
ScoreboardInput export_contest(const fs::path& folder, const engine::EngineSettings& settings, OutputFolder& out,
                               bool for_jury);

}  // namespace xorjudge::contest
