#include "engine/prepare/jury_solutions.hpp"

#include <fmt/core.h>

#include "engine/prepare/extra_tests.hpp"
#include "problem/time_limit.hpp"

namespace xorjudge::engine {
namespace {

constexpr Duration max_timing_run = std::chrono::seconds(60);

bool must_be_fast(const JurySolution& solution) {
    return std::ranges::any_of(solution.expectations, &Expectation::must_be_fast);
}

void build_or_skip(Engine& engine, const Problem& problem, BuiltJurySolution& jury) {
    const Source& source = jury.solution->source;
    jury.skip_reason = source.read_error;
    if (!jury.skip_reason.empty()) return;
    const auto build = [&] {
        jury.language = detect_jury_language(engine, problem, source).id;
        jury.build = build_submission(engine, problem, source);
    };
    jury.skip_reason = catch_missing_language(build).value_or("");
}

// Runs the solution on the test cases where it must be fast.
SubmissionRun timing_run(const BuiltJurySolution& jury) {
    const auto must_be_fast_on = [&jury](const TestCase& test) {
        const auto applies = [&](const Expectation& rule) { return rule.must_be_fast() && rule.covers(test); };
        return std::ranges::any_of(jury.solution->expectations, applies);
    };
    return {.name = jury.solution->name + " (for the time limit)",
            .program = &*jury.build.program,
            .time = {.limit = max_timing_run, .kill_time = kill_time_for(max_timing_run)},
            .filter = must_be_fast_on,
            .stops_at_tle = true,
            .run_all = true};
}

}  // namespace

void add_jury_solution_builds(Engine& engine, const Problem& problem, std::vector<BuiltJurySolution>& built,
                              bool only_for_timing) {
    for (const JurySolution& solution : problem.jury_solutions) {
        if (!only_for_timing || (!problem.limits.time && must_be_fast(solution))) built.push_back({&solution});
    }
    for (BuiltJurySolution& jury : built) engine.jobs.add([&] { build_or_skip(engine, problem, jury); });
}

Duration resolve_time_limit(Engine& engine, const PreparedProblem& prepared, std::vector<BuiltJurySolution>& built,
                            ResultCacheMode cache) {
    const Problem& problem = prepared.problem;
    if (problem.limits.time) return *problem.limits.time;
    std::vector<SubmissionRun> runs;
    std::vector<BuiltJurySolution*> timed;
    for (BuiltJurySolution& jury : built) {
        if (!jury.build.program || !must_be_fast(*jury.solution)) continue;
        runs.push_back(timing_run(jury));
        timed.push_back(&jury);
    }
    if (runs.empty()) {
        throw BadInput({problem.folder / "problem.yaml"},
                       "the time limit cannot be inferred, because no accepted solution can be built and run here; "
                       "add one, or set 'time_limit' under 'limits'");
    }
    run_tests(engine, prepared, runs, cache);

    Duration slowest{};
    const auto is_tle = [](const auto& result) { return result && result->verdict == Verdict::TLE; };
    for (std::size_t i = 0; i < timed.size(); ++i) {
        const TestResults& results = timed[i]->timing_results = std::move(runs[i].results);
        if (std::ranges::any_of(results, is_tle)) {
            throw BadInput({timed[i]->solution->source.path},
                           fmt::format("the time limit is inferred from this solution, but it does not finish in {}; "
                                       "fix it, or set 'time_limit' under 'limits'",
                                       describe(max_timing_run)));
        }
        for (const Expectation& expected : timed[i]->solution->expectations) {
            if (expected.must_be_fast()) slowest = std::max(slowest, slowest_run(problem, expected, results));
        }
    }
    return infer_time_limit(slowest, problem.limits);
}

std::pair<PreparedProblem, Duration> prepare_with_time_limit(Engine& engine, const Problem& problem,
                                                             PrepareFor purpose) {
    std::vector<BuiltJurySolution> built;
    add_jury_solution_builds(engine, problem, built, true);
    PreparedProblem prepared = prepare(engine, problem, purpose);
    const Duration limit = resolve_time_limit(engine, prepared, built, ResultCacheMode::on);
    return {std::move(prepared), limit};
}

std::optional<Duration> reference_time(Engine& engine, const Problem& problem) {
    const std::vector<Source> references = reference_solutions(engine, problem);
    if (references.empty()) return std::nullopt;
    const auto [prepared, limit] = prepare_with_time_limit(engine, problem, PrepareFor::judging);
    const Program program = build_jury_solution(engine, problem, references.front());
    std::vector<SubmissionRun> runs{{references.front().path.string(), &program, {limit, kill_time_for(limit)}}};
    run_tests(engine, prepared, runs, ResultCacheMode::on);
    Duration slowest{};
    for (const auto& result : runs.front().results) {
        if (!result || result->verdict != Verdict::AC) return std::nullopt;
        slowest = std::max(slowest, result->cpu);
    }
    return slowest;
}

}  // namespace xorjudge::engine
