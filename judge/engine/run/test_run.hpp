// One submission on one case: the verdict rules.
#pragma once

#include "engine/prepare/preparation.hpp"

namespace xorjudge {

struct TimeLimit {
    Duration limit{};
    Duration cutoff{};             // where the run is ended; above the limit, to see by how much it was exceeded
    bool outlasts_output = false;  // the output limit does not end the run, so that an endless printer is too slow
};

// From inside a job. A borderline time is measured again, and the lower one stands. No other job runs meanwhile, except
// in a contest, where other teams' short jobs do. The result means nothing once `abandon` has said true.
CaseResult judge_case(Engine& engine, const Prepared& prepared, const Program& program, const Case& test,
                      const TimeLimit& time, const Abandon& abandon);

// One run, with no second timing, for inputs that come by the thousand. Output that is the answer byte for byte passes
// without the checker, and so without a score. `output` gets what the last pass printed.
CaseResult try_case(Engine& engine, const Prepared& prepared, const Program& program, const Case& test,
                    const TimeLimit& time, const Abandon& abandon, Content& output);

// The answer to a case of an interactive Polygon problem: what the interactor writes down of the model solution. Throws
// BadInput.
Content notes_on_dialogue(Engine& engine, const Prepared& prepared, const Program& solver, Case test);

// What a submission may use on a case of the problem.
Limits submission_limits(const Problem& problem, Duration time);

}  // namespace xorjudge
