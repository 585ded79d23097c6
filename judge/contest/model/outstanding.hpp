// The work that must be done before a contest's results can be final. Finalizing and the resolver wait for it.
#pragma once

#include "base/text.hpp"
#include "contest/model/state.hpp"

namespace xorjudge::contest {

// Lists only submissions that count on the scoreboard.
struct OutstandingWork {
    SubmissionIds unjudged;
    SubmissionIds judging_errors;
    SubmissionIds outdated;  // Judged before their problem last changed.
    bool has_open_rejudging = false;
    Strings competing_teams;  // See teams_still_competing().
};

// The ids of the teams whose later submissions would still count, because of extra time or a start of their own.
Strings teams_still_competing(const ContestState& state, Time now);

// With `ranked_only`, the teams that are not on the scoreboard are left out.
OutstandingWork find_outstanding_work(const ContestState& state, Time now, bool ranked_only = false);

// Returns sentences that say what the jury must do. There are none if no work is outstanding.
Strings describe_outstanding_work(const ContestState& state, const OutstandingWork& outstanding);

}  // namespace xorjudge::contest
