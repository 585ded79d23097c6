#include "engine/prepare/jury_solutions.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/prepare/build.hpp"
#include "problem/time_limit.hpp"

namespace xorjudge {
namespace {

constexpr Duration longest_timing_run = std::chrono::seconds(60);

bool must_be_fast(const Example& example) {
    return std::ranges::any_of(example.expectations, &Expectation::must_be_fast);
}

}  // namespace

void add_example_builds(Engine& engine, const Problem& problem, std::vector<BuiltExample>& built,
                        bool only_for_timing) {
    for (const Example& example : problem.examples) {
        if (!only_for_timing || (!problem.limits.time && must_be_fast(example))) built.push_back({&example});
    }
    for (BuiltExample& one : built) {
        engine.jobs.add([&engine, &problem, &one] {
            one.not_run = one.example->source.flaw;
            if (!one.not_run.empty()) return;
            try {
                one.language = language_for(engine, problem, one.example->source).id;
                one.build = build_submission(engine, problem, one.example->source);
            } catch (const UnknownLanguage& unknown) {
                one.not_run = unknown.what();
            } catch (const MissingTool& missing) {
                one.not_run = missing.what();
            }
        });
    }
}

Duration settle_time_limit(Engine& engine, const Prepared& prepared, std::vector<BuiltExample>& built,
                           ResultCache cache) {
    const Problem& problem = prepared.problem;
    if (problem.limits.time) return *problem.limits.time;
    std::vector<Entrant> entrants;
    std::vector<BuiltExample*> timed;
    for (BuiltExample& one : built) {
        if (!one.build.program || !must_be_fast(*one.example)) continue;
        const auto wants = [&one](const Case& test) {
            return std::ranges::any_of(one.example->expectations,
                                       [&](const Expectation& e) { return e.must_be_fast() && e.covers(test.name); });
        };
        entrants.push_back({one.example->name + " (for the time limit)",
                            &*one.build.program,
                            {longest_timing_run, cutoff_for(longest_timing_run)},
                            wants,
                            true,
                            true});
        timed.push_back(&one);
    }
    if (entrants.empty()) {
        throw BadInput({problem.folder / "problem.yaml"},
                       "no accepted submission can be built and run here to infer the time "
                       "limit from; add one, or set 'time_limit' under 'limits'");
    }
    run_cases(engine, prepared, entrants, cache);

    Duration slowest{};
    for (std::size_t i = 0; i < timed.size(); ++i) {
        const CaseResults& results = timed[i]->timed = std::move(entrants[i].results);
        if (std::ranges::any_of(results,
                                [](const auto& result) { return result && result->verdict == Verdict::TLE; })) {
            throw BadInput(
                {timed[i]->example->source.path},
                fmt::format(
                    "the time limit is inferred from this submission, but it does not finish in {}; mend it, or set "
                    "'time_limit' under 'limits'",
                    describe(longest_timing_run)));
        }
        for (const Expectation& expected : timed[i]->example->expectations) {
            if (expected.must_be_fast()) slowest = std::max(slowest, slowest_run(problem, expected, results));
        }
    }
    return limit_above(slowest, problem.limits);
}

}  // namespace xorjudge
