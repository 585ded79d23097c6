// Works out what some events would do to a contest, so that the jury can be asked to confirm them first.
#pragma once

#include "base/text.hpp"
#include "contest/model/scoreboard.hpp"
#include "contest/model/state.hpp"

namespace xorjudge::contest {

// A team whose rank, score or penalty would change on the jury's scoreboard.
struct RankChange {
    std::string team_name;
    ScoreboardRow before;
    ScoreboardRow after;
};

struct Preview {
    Strings effects;  // Sentences about the times and the rules.
    std::vector<RankChange> rank_changes;
    bool freezes_at_once = false;
};

Preview preview_events(const ContestState& state, const Events& events, Time now);

}  // namespace xorjudge::contest
