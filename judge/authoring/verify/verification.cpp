#include "authoring/verify/verification.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "authoring/verify/data_checks.hpp"
#include "engine/prepare/jury_solutions.hpp"
#include "engine/run/judging.hpp"
#include "formats/zip.hpp"
#include "formats/package.hpp"
#include "formats/statement/statement_check.hpp"
#include "problem/scoring/scoring.hpp"
#include "problem/time_limit.hpp"

namespace xorjudge {
namespace {

Entrant entrant_for(BuiltExample& built, const Problem& problem, Duration limit) {
    const bool must_be_slow = std::ranges::any_of(built.example->expectations, &Expectation::must_be_slow);
    const Duration cutoff =
        std::max(cutoff_for(limit), must_be_slow ? scaled(limit, problem.limits.too_slow_margin) : limit);
    const bool stops_early = std::ranges::all_of(built.example->expectations,
                                                 [](const Expectation& e) { return e.settled_by.has_value(); }) &&
                             !problem.is_strict();
    // A run that inferred the limit and stayed well inside it would only come out the same again.
    for (auto& result : built.timed) {
        if (result &&
            (result->cpu > limit || is_borderline(result->cpu, limit) || result->wall > wall_limit_for(limit)))
            result.reset();
    }
    // The judges of older packages look at the size of the output only after the run.
    return {
        built.example->name, &*built.build.program, {limit, cutoff, must_be_slow && !problem.is_strict()}, {}, false,
        !stops_early,        std::move(built.timed)};
}

// With a stated limit these are warnings: they depend on the host, and change no verdict here.
void check_margins(const Problem& problem, Review& review) {
    const Duration limit = *review.time_limit;
    const ProblemLimits& limits = problem.limits;
    Duration slowest_fast{};
    std::vector<std::pair<const Example*, Duration>> thin;
    for (std::size_t i = 0; i < review.examples.size(); ++i) {
        const Example& example = problem.examples[i];
        const auto& judgement = review.examples[i].judgement;
        for (const Expectation& expected : judgement ? example.expectations : std::vector<Expectation>{}) {
            const Duration slowest = slowest_run(problem, expected, judgement->cases);
            if (expected.must_be_fast() && slowest <= limit) slowest_fast = std::max(slowest_fast, slowest);
            const bool is_thin = slowest <= limit
                                     ? expected.must_be_fast() && scaled(slowest, limits.accepted_margin) > limit
                                     : expected.must_be_slow() && slowest < scaled(limit, limits.too_slow_margin);
            if (is_thin && (thin.empty() || thin.back().first != &example)) thin.emplace_back(&example, slowest);
        }
    }
    if (slowest_fast > Duration::zero()) review.suggested_time_limit = limit_above(slowest_fast, limits);
    const Duration suggested = review.suggested_time_limit.value_or(limit);
    for (const auto& [example, slowest] : thin) {
        const bool is_fast = slowest <= limit;
        const std::string remedy = scaled(suggested, limits.too_slow_margin) <= slowest
                                       ? "lower the limit to " + describe(suggested) + ", or "
                                       : "";
        review.diagnostics.push_back(
            {!is_fast && review.time_limit_is_inferred && problem.is_strict() ? Severity::error : Severity::warning,
             {example->source.path},
             is_fast ? fmt::format("this takes {}, and the time limit should be {} times that; raise it to {}",
                                   describe(slowest), limits.accepted_margin, describe(suggested))
                     : fmt::format("this takes {}, under {} times the time limit of {}; {}add a larger case",
                                   describe(slowest), limits.too_slow_margin, describe(limit), remedy)});
    }
}

std::string name_of_solver(const Problem& problem, std::size_t solver) {
    const fs::path& path = problem.solvers[solver].path;
    const auto example =
        std::ranges::find_if(problem.examples, [&](const Example& one) { return one.source.path == path; });
    return example != problem.examples.end() ? example->name : path.lexically_relative(problem.folder).string();
}

Words answer_writers(const Problem& problem) {
    std::set<std::size_t> solvers;
    for (const Case& test : problem.cases) {
        if (test.solver) solvers.insert(*test.solver);
    }
    Words names;
    for (const std::size_t solver : solvers) names.push_back(name_of_solver(problem, solver));
    return names;
}

// The first case on which the example must not be rejected, but is, against an answer that a solution wrote.
const Case* disputed_case(const Problem& problem, const Example& example, const Judgement& judgement) {
    for (std::size_t i = 0; i < judgement.cases.size(); ++i) {
        const Case& test = problem.cases[i];
        const auto& result = judgement.cases[i];
        if (!result || !test.solver) continue;
        const auto forbids_it = [&](const Expectation& expected) {
            return expected.permitted && expected.covers(test.name) && !expected.permitted->contains(Verdict::WA);
        };
        // A checker fails on purpose when an output is better than the answer.
        if (result->verdict == Verdict::JE ||
            (result->verdict == Verdict::WA && std::ranges::any_of(example.expectations, forbids_it)))
            return &test;
    }
    return nullptr;
}

// A solution agrees with its own answers whether it is right or wrong, so a disagreement says as much about it as about
// the other submission.
void name_disputed_solvers(const Problem& problem, Review& review) {
    struct Dispute {
        Words examples;
        std::string first_case;
    };
    std::map<std::size_t, Dispute> disputes;
    for (std::size_t i = 0; i < review.examples.size(); ++i) {
        ExampleReview& result = review.examples[i];
        const Case* test =
            result.unmet.empty() ? nullptr : disputed_case(problem, problem.examples[i], *result.judgement);
        if (test == nullptr) continue;
        const std::string solver = name_of_solver(problem, *test->solver);
        if (solver == result.name) {
            result.unmet.push_back(fmt::format("this submission wrote the answer to {} itself", test->name));
            continue;
        }
        result.unmet.push_back(
            fmt::format("{} wrote the answer to {}, so either of the two may be wrong", solver, test->name));
        disputes.try_emplace(*test->solver, Dispute{{}, test->name}).first->second.examples.push_back(result.name);
    }
    for (const auto& [solver, dispute] : disputes) {
        const bool is_icpc = !problem.uses_testlib();
        review.diagnostics.push_back(
            {Severity::error,
             {problem.solvers[solver].path},
             fmt::format("this solution wrote the answers, and {} {} with it, first on {}; find out which is right{}",
                         clipped(join(dispute.examples, ", "), 300),
                         dispute.examples.size() == 1 ? "disagrees" : "disagree", dispute.first_case,
                         is_icpc ? ", and name that one as 'solution' in generators/generators.yaml" : "")});
    }
}

void review_examples(Engine& engine, const Prepared& prepared, std::vector<BuiltExample>& built, ResultCache cache,
                     Review& review) {
    const Problem& problem = prepared.problem;
    std::vector<Entrant> entrants;
    std::vector<const Example*> entered;
    for (BuiltExample& one : built) {
        if (!one.build.program) continue;
        entrants.push_back(entrant_for(one, problem, *review.time_limit));
        entered.push_back(one.example);
    }
    run_cases(engine, prepared, entrants, cache);
    // One that stopped at a failure other than the declared one may still get that on a later case.
    bool goes_on = false;
    for (std::size_t i = 0; i < entrants.size(); ++i) {
        const std::vector<Expectation>& expectations = entered[i]->expectations;
        const bool may_yet =
            std::ranges::any_of(expectations, [](const Expectation& e) { return e.required.has_value(); });
        if (entrants[i].all || !may_yet ||
            unmet_expectations(problem, expectations, judgement_of(engine, prepared, entrants[i].results, false))
                .empty())
            continue;
        goes_on = entrants[i].all = true;
    }
    if (goes_on) run_cases(engine, prepared, entrants, cache);

    auto entrant = entrants.begin();
    for (const BuiltExample& one : built) {
        const Example& example = *one.example;
        ExampleReview& result =
            review.examples.emplace_back(ExampleReview{example.name, one.language, std::nullopt, one.not_run});
        if (!one.build.language.empty()) result.language = one.build.language;
        result.language_name = one.build.language_name;
        result.is_declared = std::ranges::any_of(example.expectations, &Expectation::declares);
        if (!one.not_run.empty()) {
            review.diagnostics.push_back(
                {Severity::warning, {example.source.path}, "this was not run: " + one.not_run});
            continue;
        }
        result.judgement = one.build.program ? judgement_of(engine, prepared, std::move(entrant->results), entrant->all)
                                             : compile_error(problem, one.build.message);
        if (one.build.program) ++entrant;
        result.unmet = unmet_expectations(problem, example.expectations, *result.judgement);
        if (result.unmet.empty() && is_accepted(example) && result.judgement->verdict != Verdict::AC)
            review.diagnostics.push_back({Severity::warning,
                                          {example.source.path},
                                          fmt::format("the graders accept this, but it gets {} on a case: {}",
                                                      name_of(result.judgement->verdict), result.judgement->message)});
    }
    name_disputed_solvers(problem, review);
    check_margins(problem, review);
}

}  // namespace

bool Review::is_ok() const {
    return !has_errors(diagnostics) &&
           std::ranges::all_of(examples, [](const ExampleReview& e) { return e.unmet.empty(); });
}

Review review_package(Engine& engine, const fs::path& path, ResultCache cache, const FurtherReview& further) {
    Review review{.id = is_zip(path) ? path.stem() : fs::canonical(path).filename(), .is_broken = true};
    collect(review.diagnostics, [&] {
        const Problem problem = read_package(path, engine.settings.opening());
        review.format = problem.format;
        review.root = problem.root;
        review.reaches_beyond_folder = problem.root != fs::canonical(problem.folder);
        review.diagnostics = problem.warnings;
        std::vector<BuiltExample> built;
        add_example_builds(engine, problem, built, false);
        const Prepared prepared = prepare(engine, problem, Purpose::reviewing);
        review.diagnostics = prepared.problem.warnings;
        for (const Case& test : problem.cases) review.case_names.push_back(test.name);
        review.answers_by = answer_writers(prepared.problem);
        for (Diagnostic& found : check_statements(prepared.problem)) review.diagnostics.push_back(std::move(found));
        for (Diagnostic& found : review_data(engine, prepared)) review.diagnostics.push_back(std::move(found));

        review.time_limit = settle_time_limit(engine, prepared, built, cache);
        review.time_limit_is_inferred = !problem.limits.time;
        review.memory_limit = problem.limits.memory;
        review_examples(engine, prepared, built, cache, review);
        review.is_broken = false;
        if (further) collect(review.diagnostics, [&] { further(prepared, review); });
    });
    return review;
}

}  // namespace xorjudge
