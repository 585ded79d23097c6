#include "authoring/verify/verification.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "authoring/verify/data_checks.hpp"
#include "engine/prepare/jury_solutions.hpp"
#include "engine/run/judging.hpp"
#include "formats/package.hpp"
#include "formats/statement/statement_check.hpp"
#include "formats/zip.hpp"
#include "problem/scoring/scoring.hpp"
#include "problem/time_limit.hpp"

namespace xorjudge::authoring {
namespace {

engine::SubmissionRun plan_solution_run(engine::BuiltJurySolution& built, const Problem& problem, Duration limit) {
    const bool must_be_slow = std::ranges::any_of(built.solution->expectations, &Expectation::must_be_slow);
    const Duration cutoff =
        std::max(kill_time_for(limit), must_be_slow ? scaled(limit, problem.limits.tle_margin) : limit);
    const bool stops_early =
        std::ranges::all_of(built.solution->expectations,
                            [](const Expectation& e) { return e.sufficient_verdicts.has_value(); }) &&
        problem.leniency.stop_at_first_failure;
    // A run that inferred the limit and stayed well inside it would only come out the same again.
    for (auto& result : built.timing_results) {
        if (result &&
            (result->cpu > limit || is_borderline(result->cpu, limit) || result->wall > sandbox::wall_limit_for(limit)))
            result.reset();
    }
    // The judges of older packages look at the size of the output only after the run.
    return {built.solution->name,
            &*built.build.program,
            {limit, cutoff, must_be_slow && problem.leniency.late_output_limit},
            {},
            false,
            !stops_early,
            std::move(built.timing_results)};
}

// With a stated limit these are warnings: they depend on the host, and change no verdict here.
void check_time_margins(const Problem& problem, Verification& verification) {
    const Duration limit = *verification.time_limit;
    const ProblemLimits& limits = problem.limits;
    Duration slowest_fast{};
    std::vector<std::pair<const JurySolution*, Duration>> near_limit;
    for (std::size_t i = 0; i < verification.solutions.size(); ++i) {
        const JurySolution& solution = problem.jury_solutions[i];
        const auto& judgement = verification.solutions[i].judgement;
        for (const Expectation& expected : judgement ? solution.expectations : std::vector<Expectation>{}) {
            const Duration slowest = slowest_run(problem, expected, judgement->cases);
            if (expected.must_be_fast() && slowest <= limit) slowest_fast = std::max(slowest_fast, slowest);
            const bool is_near_limit = slowest <= limit
                                           ? expected.must_be_fast() && scaled(slowest, limits.accepted_margin) > limit
                                           : expected.must_be_slow() && slowest < scaled(limit, limits.tle_margin);
            if (is_near_limit && (near_limit.empty() || near_limit.back().first != &solution))
                near_limit.emplace_back(&solution, slowest);
        }
    }
    if (slowest_fast > Duration::zero()) verification.suggested_time_limit = infer_time_limit(slowest_fast, limits);
    const Duration suggested = verification.suggested_time_limit.value_or(limit);
    for (const auto& [solution, slowest] : near_limit) {
        const bool is_fast = slowest <= limit;
        const std::string remedy = scaled(suggested, limits.tle_margin) <= slowest
                                       ? "lower the limit to " + describe(suggested) + ", or "
                                       : "";
        verification.diagnostics.push_back(
            {!is_fast && verification.time_limit_is_inferred && !problem.leniency.allow_thin_time_margins
                 ? Severity::error
                 : Severity::warning,
             {solution->source.path},
             is_fast ? fmt::format("this takes {}, and the time limit should be {} times that; raise it to {}",
                                   describe(slowest), limits.accepted_margin, describe(suggested))
                     : fmt::format("this takes {}, under {} times the time limit of {}; {}add a larger case",
                                   describe(slowest), limits.tle_margin, describe(limit), remedy)});
    }
}

std::string answer_solution_name(const Problem& problem, std::size_t solver) {
    const fs::path& path = problem.answer_solutions[solver].path;
    const auto solution = std::ranges::find_if(
        problem.jury_solutions, [&](const JurySolution& jury_solution) { return jury_solution.source.path == path; });
    return solution != problem.jury_solutions.end() ? solution->name : path.lexically_relative(problem.folder).string();
}

Strings answer_solution_names(const Problem& problem) {
    std::set<std::size_t> solvers;
    for (const TestCase& test : problem.cases) {
        if (test.answer_solution) solvers.insert(*test.answer_solution);
    }
    Strings names;
    for (const std::size_t solver : solvers) names.push_back(answer_solution_name(problem, solver));
    return names;
}

// The first case on which the example must not be rejected, but is, against an answer that a solution wrote.
const TestCase* find_disputed_test_case(const Problem& problem, const JurySolution& solution,
                                        const Judgement& judgement) {
    for (std::size_t i = 0; i < judgement.cases.size(); ++i) {
        const TestCase& test = problem.cases[i];
        const auto& result = judgement.cases[i];
        if (!result || !test.answer_solution) continue;
        const auto forbids_it = [&](const Expectation& expected) {
            return expected.permitted && expected.covers(test.name) && !expected.permitted->contains(Verdict::WA);
        };
        // A checker fails on purpose when an output is better than the answer.
        if (result->verdict == Verdict::JE ||
            (result->verdict == Verdict::WA && std::ranges::any_of(solution.expectations, forbids_it)))
            return &test;
    }
    return nullptr;
}

// A solution agrees with its own answers whether it is right or wrong, so a disagreement says as much about it as about
// the other submission.
void report_disputed_answers(const Problem& problem, Verification& verification) {
    struct Dispute {
        Strings solutions;
        std::string first_case;
    };
    std::map<std::size_t, Dispute> disputes;
    for (std::size_t i = 0; i < verification.solutions.size(); ++i) {
        SolutionResult& result = verification.solutions[i];
        const TestCase* test = result.failures.empty()
                                   ? nullptr
                                   : find_disputed_test_case(problem, problem.jury_solutions[i], *result.judgement);
        if (test == nullptr) continue;
        const std::string solver = answer_solution_name(problem, *test->answer_solution);
        if (solver == result.name) {
            result.failures.push_back(fmt::format("this submission wrote the answer to {} itself", test->name));
            continue;
        }
        result.failures.push_back(
            fmt::format("{} wrote the answer to {}, so either of the two may be wrong", solver, test->name));
        disputes.try_emplace(*test->answer_solution, Dispute{{}, test->name})
            .first->second.solutions.push_back(result.name);
    }
    for (const auto& [solver, dispute] : disputes) {
        const bool is_icpc = formats::is_icpc(problem);
        verification.diagnostics.push_back(
            {Severity::error,
             {problem.answer_solutions[solver].path},
             fmt::format("this solution wrote the answers, and {} {} with it, first on {}; find out which is right{}",
                         truncate_text(join(dispute.solutions, ", "), 300),
                         dispute.solutions.size() == 1 ? "disagrees" : "disagree", dispute.first_case,
                         is_icpc ? ", and name that one as 'solution' in generators/generators.yaml" : "")});
    }
}

void judge_jury_solutions(engine::Engine& engine, const engine::PreparedProblem& prepared,
                          std::vector<engine::BuiltJurySolution>& built, engine::ResultCache cache,
                          Verification& verification) {
    const Problem& problem = prepared.problem;
    std::vector<engine::SubmissionRun> runs;
    std::vector<const JurySolution*> run_solutions;
    for (engine::BuiltJurySolution& solution : built) {
        if (!solution.build.program) continue;
        runs.push_back(plan_solution_run(solution, problem, *verification.time_limit));
        run_solutions.push_back(solution.solution);
    }
    engine::run_tests(engine, prepared, runs, cache);
    // One that stopped at a failure other than the declared one may still get that on a later case.
    bool needs_second_run = false;
    for (std::size_t i = 0; i < runs.size(); ++i) {
        const std::vector<Expectation>& expectations = run_solutions[i]->expectations;
        const bool requires_a_verdict =
            std::ranges::any_of(expectations, [](const Expectation& e) { return e.required.has_value(); });
        if (runs[i].run_all || !requires_a_verdict ||
            check_jury_expectations(problem, expectations,
                                    engine::grade_results(engine, prepared, runs[i].results, false))
                .empty())
            continue;
        needs_second_run = runs[i].run_all = true;
    }
    if (needs_second_run) engine::run_tests(engine, prepared, runs, cache);

    auto run = runs.begin();
    for (const engine::BuiltJurySolution& built_jury_solution : built) {
        const JurySolution& solution = *built_jury_solution.solution;
        SolutionResult& result = verification.solutions.emplace_back(
            SolutionResult{solution.name, built_jury_solution.language, std::nullopt, built_jury_solution.skip_reason});
        if (!built_jury_solution.build.language.empty()) result.language = built_jury_solution.build.language;
        result.language_name = built_jury_solution.build.language_name;
        result.has_expectation = std::ranges::any_of(solution.expectations, &Expectation::has_requirements);
        if (!built_jury_solution.skip_reason.empty()) {
            verification.diagnostics.push_back(
                {Severity::warning, {solution.source.path}, "this was not run: " + built_jury_solution.skip_reason});
            continue;
        }
        result.judgement = built_jury_solution.build.program
                               ? engine::grade_results(engine, prepared, std::move(run->results), run->run_all)
                               : engine::compile_error(problem, built_jury_solution.build.message);
        if (built_jury_solution.build.program) ++run;
        result.failures = check_jury_expectations(problem, solution.expectations, *result.judgement);
        if (result.failures.empty() && is_accepted(solution) && result.judgement->verdict != Verdict::AC)
            verification.diagnostics.push_back(
                {Severity::warning,
                 {solution.source.path},
                 fmt::format("the graders accept this, but it gets {} on a case: {}",
                             to_string(result.judgement->verdict), result.judgement->message)});
    }
    report_disputed_answers(problem, verification);
    check_time_margins(problem, verification);
}

}  // namespace

bool Verification::is_ok() const {
    return !has_errors(diagnostics) &&
           std::ranges::all_of(solutions, [](const SolutionResult& e) { return e.failures.empty(); });
}

Verification verify_package(engine::Engine& engine, const fs::path& path, engine::ResultCache cache,
                            const ExtraCheck& extra_check) {
    Verification verification{.id = formats::is_zip(path) ? path.stem() : fs::canonical(path).filename(),
                              .is_broken = true};
    collect_errors(verification.diagnostics, [&] {
        const Problem problem = formats::read_package(path, engine.settings.open_options());
        verification.format = formats::format_of(problem);
        verification.root = problem.root;
        verification.root_is_outside_folder = problem.root != fs::canonical(problem.folder);
        verification.diagnostics = problem.warnings;
        std::vector<engine::BuiltJurySolution> built;
        engine::add_jury_solution_builds(engine, problem, built, false);
        const engine::PreparedProblem prepared = engine::prepare(engine, problem, engine::PrepareFor::verifying);
        verification.diagnostics = prepared.problem.warnings;
        for (const TestCase& test : problem.cases) verification.test_case_names.push_back(test.name);
        verification.answer_solutions = answer_solution_names(prepared.problem);
        for (Diagnostic& found : formats::check_statements(prepared.problem))
            verification.diagnostics.push_back(std::move(found));
        for (Diagnostic& found : check_test_data(engine, prepared))
            verification.diagnostics.push_back(std::move(found));

        verification.time_limit = engine::resolve_time_limit(engine, prepared, built, cache);
        verification.time_limit_is_inferred = !problem.limits.time;
        verification.memory_limit = problem.limits.memory;
        judge_jury_solutions(engine, prepared, built, cache, verification);
        verification.is_broken = false;
        if (extra_check) collect_errors(verification.diagnostics, [&] { extra_check(prepared, verification); });
    });
    return verification;
}

}  // namespace xorjudge::authoring
