// What identifies a version of a contest's problem.
#pragma once

#include "problem/problem.hpp"
#include "cache/cache.hpp"

namespace xorjudge::contest {

// Of all in a prepared problem that decides verdicts and scores, besides the time limit. The contest's log stores it,
// so it depends on no compiler, host or release of the judge.
std::string digest_of_problem(Store& store, const Problem& problem);

}  // namespace xorjudge::contest
