// Judges users' submissions to a problem.
#pragma once

#include "engine/preparation.hpp"

namespace xorjudge {

struct JudgedSubmission {
    const Prepared& prepared;
    Duration time_limit;
    const Source& source;
    const Language& language;
    Judgement judgement;
};

// Compiles the submissions while the problem is prepared, then judges them in turn and hands each to `take`. Their runs
// are never taken from the cache; an inferred time limit is, since it is the problem's and should not drift.
void judge_submissions(Engine& engine, const Problem& problem, const std::vector<Source>& sources, bool all,
                       const std::function<void(const JudgedSubmission&)>& take);

Judgement compile_error(const Problem& problem, std::string message);

}  // namespace xorjudge
