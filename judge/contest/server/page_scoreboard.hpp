// The scoreboard and the resolver's steps as the pages read them, on a server and in an exported site. Their types are
// in pages/api/responses.ts.
#pragma once

#include "base/json.hpp"
#include "contest/model/scoreboard.hpp"

namespace xorjudge::contest {

Json page_scoreboard_json(const ScoreboardInput& input);

// ---- Its parts

// Everything but the rows.
Json page_heading_json(const ScoreboardInput& input);
// Clears the gains of each row that no chart shows. A chart shows the leaders of the contest, or those of one group.
void keep_charted_gains(const ScoreboardInput& input, std::vector<ScoreboardRow>& rows);
// It has no rank.
Json page_row_json(const ScoreboardInput& input, const ScoreboardRow& row);

// `input` must have the verdicts from after the freeze.
Json resolver_json(const ScoreboardInput& input);

}  // namespace xorjudge::contest
