// What some entries would do to a contest, worked out on a copy so that the jury can be asked first.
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
    Strings effects;  // sentences about the times and the rules
    std::vector<RankChange> rank_changes;
    bool freezes_at_once = false;
};

Preview preview_events(const ContestState& state, const Events& events, Time now);

}  // namespace xorjudge::contest
