// What keeps a contest's results from being settled. Finalizing and the reveal wait for it.
#pragma once

#include "base/text.hpp"
#include "contest/model/state.hpp"

namespace xorjudge::contest {

// The submissions are given by their ids, and are among those that count.
struct Outstanding {
    std::vector<std::size_t> unjudged;
    std::vector<std::size_t> judging_errors;
    std::vector<std::size_t> outdated;  // judged before their problem last changed
    bool has_open_rejudging = false;
    Words running_clocks;  // the teams' names, in a contest with no shared start
};

// With `ranked_only`, it leaves out the teams that are not on the scoreboard.
Outstanding outstanding_in(const History& history, Time now, bool ranked_only = false);

// A sentence for each kind of thing, which says what the jury can do. Empty if nothing is outstanding.
Words outstanding_sentences(const History& history, const Outstanding& outstanding);

}  // namespace xorjudge::contest
