// Judges users' submissions to a problem.
#pragma once

#include "engine/prepare/extra_tests.hpp"

namespace xorjudge::engine {

struct JudgedSubmission {
    const PreparedProblem& prepared;
    Duration time_limit;
    const Source& source;
    const toolchain::Language& language;
    const toolchain::Program* program;  // null if it does not compile
    Judgement judgement;
    std::string language_name;  // with the implementation and its version
};

struct JudgingPlan {
    bool run_all = false;  // go on after a failed case
    // These run before the package's cases. A failure among them gives the verdict, and leaves the score alone.
    std::vector<ExtraTest> extra_tests;
};

// Throws UsageError unless the source's language is known, and MissingTool unless it is installed.
void require_language(Engine& engine, const Source& source);

// Compiles the submissions while the problem is prepared, then judges them in turn and hands each to `take`. Their runs
// are never taken from the cache; an inferred time limit is, since it is the problem's and should not drift.
void judge_submissions(Engine& engine, const Problem& problem, const std::vector<Source>& sources,
                       const JudgingPlan& plan, const std::function<void(const JudgedSubmission&)>& on_judged);

Judgement compile_error(const Problem& problem, std::string message);

}  // namespace xorjudge::engine
