// What some entries would do to a contest, worked out on a copy so that the jury can be asked first.
#pragma once

#include "base/text.hpp"
#include "contest/model/state.hpp"

namespace xorjudge::contest {

// A team whose rank, score or penalty would change on the jury's scoreboard.
struct Move {
    std::string team_name;
    Standing before;
    Standing after;
};

struct Preview {
    Words effects;  // sentences about the times and the rules
    std::vector<Move> moves;
    bool freezes_at_once = false;
};

Preview preview_of(const History& history, std::vector<Entry> entries, Time now);

}  // namespace xorjudge::contest
