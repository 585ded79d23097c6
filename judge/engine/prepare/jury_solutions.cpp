#include "engine/prepare/jury_solutions.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/prepare/build.hpp"
#include "problem/time_limit.hpp"

namespace xorjudge::engine {
namespace {

constexpr Duration max_timing_run = std::chrono::seconds(60);

bool must_be_fast(const JurySolution& solution) {
    return std::ranges::any_of(solution.expectations, &Expectation::must_be_fast);
}

}  // namespace

void add_jury_solution_builds(Engine& engine, const Problem& problem, std::vector<BuiltJurySolution>& built,
                              bool only_for_timing) {
    for (const JurySolution& solution : problem.jury_solutions) {
        if (!only_for_timing || (!problem.limits.time && must_be_fast(solution))) built.push_back({&solution});
    }
    for (BuiltJurySolution& built_jury_solution : built) {
        engine.jobs.add([&engine, &problem, &built_jury_solution] {
            built_jury_solution.skip_reason = built_jury_solution.solution->source.read_error;
            if (!built_jury_solution.skip_reason.empty()) return;
            try {
                built_jury_solution.language =
                    detect_jury_language(engine, problem, built_jury_solution.solution->source).id;
                built_jury_solution.build = build_submission(engine, problem, built_jury_solution.solution->source);
            } catch (const toolchain::UnknownLanguage& unknown) {
                built_jury_solution.skip_reason = unknown.what();
            } catch (const toolchain::MissingTool& missing) {
                built_jury_solution.skip_reason = missing.what();
            }
        });
    }
}

Duration resolve_time_limit(Engine& engine, const PreparedProblem& prepared, std::vector<BuiltJurySolution>& built,
                            ResultCache cache) {
    const Problem& problem = prepared.problem;
    if (problem.limits.time) return *problem.limits.time;
    std::vector<SubmissionRun> runs;
    std::vector<BuiltJurySolution*> timed;
    for (BuiltJurySolution& solution : built) {
        if (!solution.build.program || !must_be_fast(*solution.solution)) continue;
        const auto filter = [&solution](const TestCase& test) {
            return std::ranges::any_of(solution.solution->expectations,
                                       [&](const Expectation& e) { return e.must_be_fast() && e.covers(test.name); });
        };
        runs.push_back({solution.solution->name + " (for the time limit)",
                        &*solution.build.program,
                        {max_timing_run, kill_time_for(max_timing_run)},
                        filter,
                        true,
                        true});
        timed.push_back(&solution);
    }
    if (runs.empty()) {
        throw BadInput({problem.folder / "problem.yaml"},
                       "no accepted submission can be built and run here to infer the time "
                       "limit from; add one, or set 'time_limit' under 'limits'");
    }
    run_tests(engine, prepared, runs, cache);

    Duration slowest{};
    for (std::size_t i = 0; i < timed.size(); ++i) {
        const TestResults& results = timed[i]->timing_results = std::move(runs[i].results);
        if (std::ranges::any_of(results,
                                [](const auto& result) { return result && result->verdict == Verdict::TLE; })) {
            throw BadInput(
                {timed[i]->solution->source.path},
                fmt::format(
                    "the time limit is inferred from this submission, but it does not finish in {}; mend it, or set "
                    "'time_limit' under 'limits'",
                    describe(max_timing_run)));
        }
        for (const Expectation& expected : timed[i]->solution->expectations) {
            if (expected.must_be_fast()) slowest = std::max(slowest, slowest_run(problem, expected, results));
        }
    }
    return infer_time_limit(slowest, problem.limits);
}

}  // namespace xorjudge::engine
