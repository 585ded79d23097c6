#include "engine/review.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/data_review.hpp"
#include "engine/examples.hpp"
#include "engine/judging.hpp"
#include "formats/package.hpp"
#include "problem/scoring.hpp"
#include "problem/timing.hpp"

namespace xorjudge {
namespace {

Entrant entrant_for(BuiltExample& built, const Problem& problem, Duration limit) {
    const bool must_be_slow = std::ranges::any_of(built.example->expectations, &Expectation::must_be_slow);
    const Duration cutoff =
        std::max(cutoff_for(limit), must_be_slow ? scaled(limit, problem.limits.too_slow_margin) : limit);
    // A run that inferred the limit and stayed well inside it would only come out the same again.
    for (auto& result : built.timed) {
        if (result &&
            (result->cpu > limit || is_borderline(result->cpu, limit) || result->wall > wall_limit_for(limit)))
            result.reset();
    }
    return {built.example->name, &*built.build.program, {limit, cutoff}, {}, false, std::move(built.timed)};
}

// With a stated limit these are warnings: they depend on the host, and change no verdict here.
void check_margins(const Problem& problem, const Example& example, const CaseResults& results, Review& review) {
    const Duration limit = *review.time_limit;
    const ProblemLimits& limits = problem.limits;
    for (const Expectation& expected : example.expectations) {
        const Duration slowest = slowest_run(problem, expected, results);
        if (expected.must_be_fast() && slowest <= limit && scaled(slowest, limits.accepted_margin) > limit) {
            review.diagnostics.push_back(
                {Severity::warning,
                 {example.source.path},
                 fmt::format("this takes {}, and the time limit should be {} times that; raise it to {}",
                             describe(slowest), limits.accepted_margin, describe(limit_above(slowest, limits)))});
            return;
        }
        if (expected.must_be_slow() && slowest > limit && slowest < scaled(limit, limits.too_slow_margin)) {
            review.diagnostics.push_back(
                {review.time_limit_is_inferred ? Severity::error : Severity::warning,
                 {example.source.path},
                 fmt::format("this takes {}, under {} times the time limit of {}; add a larger case", describe(slowest),
                             limits.too_slow_margin, describe(limit))});
            return;
        }
    }
}

void review_examples(Engine& engine, const Prepared& prepared, std::vector<BuiltExample>& built, ResultCache cache,
                     Review& review) {
    const Problem& problem = prepared.problem;
    std::vector<Entrant> entrants;
    for (BuiltExample& one : built) {
        if (one.build.program) entrants.push_back(entrant_for(one, problem, *review.time_limit));
    }
    run_cases(engine, prepared, entrants, true, cache);

    auto entrant = entrants.begin();
    for (const BuiltExample& one : built) {
        const Example& example = *one.example;
        ExampleReview& result =
            review.examples.emplace_back(ExampleReview{example.name, one.language, std::nullopt, one.not_run});
        if (!one.not_run.empty()) {
            review.diagnostics.push_back(
                {Severity::warning, {example.source.path}, "this was not run: " + one.not_run});
            continue;
        }
        result.judgement = one.build.program ? conclude(problem, std::move(entrant++->results), true)
                                             : compile_error(problem, one.build.message);
        result.unmet = unmet_expectations(problem, example.expectations, *result.judgement);
        check_margins(problem, example, result.judgement->cases, review);
    }
}

}  // namespace

bool Review::is_ok() const {
    return !has_errors(diagnostics) &&
           std::ranges::all_of(examples, [](const ExampleReview& e) { return e.unmet.empty(); });
}

Review review_package(Engine& engine, const fs::path& folder, ResultCache cache) {
    Review review{.id = fs::canonical(folder).filename(), .is_broken = true};
    collect(review.diagnostics, [&] {
        const Problem problem = read_package(folder);
        review.diagnostics = problem.warnings;
        std::vector<BuiltExample> built;
        add_example_builds(engine, problem, built, false);
        const Prepared prepared = prepare(engine, problem, Purpose::reviewing);
        review.diagnostics = prepared.problem.warnings;
        for (const Case& test : problem.cases) review.case_names.push_back(test.name);
        for (Diagnostic& found : review_data(engine, prepared)) review.diagnostics.push_back(std::move(found));

        review.time_limit = settle_time_limit(engine, prepared, built, cache);
        review.time_limit_is_inferred = !problem.limits.time;
        review.memory_limit = problem.limits.memory;
        review_examples(engine, prepared, built, cache, review);
        review.is_broken = false;
    });
    return review;
}

}  // namespace xorjudge
