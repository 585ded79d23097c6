// What keeps a contest's results from being settled. Finalizing and the reveal wait for it.
#pragma once

#include "base/text.hpp"
#include "contest/model/state.hpp"

namespace xorjudge::contest {

// The submissions are given by their ids, and are among those that count.
struct OutstandingWork {
    std::vector<std::size_t> unjudged;
    std::vector<std::size_t> judging_errors;
    std::vector<std::size_t> outdated;  // judged before their problem last changed
    bool has_open_rejudging = false;
    Strings teams_in_virtual_contest;  // the teams' names, in a contest with no shared start
};

// With `ranked_only`, it leaves out the teams that are not on the scoreboard.
OutstandingWork find_outstanding_work(const ContestState& state, Time now, bool ranked_only = false);

// A sentence for each kind of thing, which says what the jury can do. Empty if nothing is outstanding.
Strings describe_outstanding_work(const ContestState& state, const OutstandingWork& outstanding);

}  // namespace xorjudge::contest
