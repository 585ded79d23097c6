// What identifies a version of a contest's problem.
#pragma once

#include "cache/cache.hpp"
#include "problem/problem.hpp"

namespace xorjudge::contest {

// Of all in a prepared problem that decides verdicts and scores, besides the time limit. The contest's log stores it,
// so it depends on no compiler, host or release of the judge.
std::string compute_problem_digest(cache::Cache& store, const Problem& problem);

}  // namespace xorjudge::contest
