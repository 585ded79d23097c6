// Prepares the problems, judges each submission as one job, and keeps the grade that counts for each student.
#include "classroom/grading.hpp"
#include <fmt/core.h>
#include <cmath>
#include <set>
#include "classroom/feedback/explanation.hpp"
#include "classroom/missing.hpp"
#include "classroom/programs/building.hpp"
#include "engine/advice/slow_computer.hpp"
#include "engine/prepare/jury_solutions.hpp"
#include "engine/run/judging.hpp"
#include "formats/outputs.hpp"
#include "problem/time_limit.hpp"

namespace xorjudge::classroom {
namespace {

constexpr std::size_t max_message_size = 600;

// A problem that is ready for judging, with its time limit.
using Assignment = std::pair<engine::PreparedProblem, Duration>;

Judgement judge_build(engine::Engine& engine, const Assignment& assignment, const Source& source,
                      const toolchain::BuildResult& build, const GradingOptions& options) {
    const auto& [prepared, limit] = assignment;
    if (!build.program) return engine::compile_error(prepared.problem, build.message);
    engine::SubmissionRun run{source.path, &*build.program, {limit, kill_time_for(limit)}};
    run.run_all = options.partial && !prepared.problem.is_scored;
    engine::run_tests_sequentially(engine, prepared, run, options.cache);
    return engine::combine_results(engine, prepared, std::move(run.results), run.run_all);
}

Grade grade_submission(engine::Engine& engine, const Assignment& assignment, const StudentSubmission& program,
                       const GradingOptions& options) {
    const Problem& problem = assignment.first.problem;
    Grade grade{.file = program.source.path, .role = program.role};
    const auto judge = [&] {
        const auto [source, build] = build_with_fallbacks(engine, problem, program);
        grade.language = build.language;
        grade.language_name = build.language_name;
        const Judgement judgement = judge_build(engine, assignment, program.source, build, options);
        grade.verdict = judgement.verdict;
        grade.message = truncate_text(judgement.message, max_message_size);
        grade.passed = static_cast<std::size_t>(std::ranges::count_if(judgement.cases, [](const auto& result) {
            return result && result->verdict == Verdict::AC && result->fraction == 1;
        }));
        if (judgement.deciding_case) grade.failed_case = problem.cases[*judgement.deciding_case].name;
        grade.test_over_cpu_limit = engine::test_over_cpu_limit(judgement, assignment.second);
        if (judgement.partial_case) grade.failed_case = problem.cases[*judgement.partial_case].name;
        grade.failure = find_failure(judgement);
        grade.feedback = judgement_feedback(problem, judgement, source.files, options.feedback);
        double share = judgement.verdict == Verdict::AC ? 1 : 0;
        if (options.partial) share = static_cast<double>(grade.passed) / static_cast<double>(problem.cases.size());
        // The percentage is rounded down to two decimals.
        if (judgement.verdict != Verdict::JE)
            grade.score = judgement.score.value_or(std::floor(share * full_score * 100 + 1e-6) / 100);
    };
    if (const auto reason = engine::catch_missing_language(judge)) grade.message = *reason;
    return grade;
}

// The jury's solution is timed once for each test case and language that had a TLE.
Strings time_limit_notes(engine::Engine& engine, const Assignment& assignment, const Gradebook& gradebook,
                         std::size_t column) {
    const auto& [prepared, limit] = assignment;
    if (prepared.problem.limits.fits_time)
        return {fmt::format("The time limit was fitted to this computer, and is {}.", describe(limit))};
    std::set<std::pair<std::size_t, std::string>> too_slow;
    for (const auto& row : gradebook.grades) {
        const std::optional<Grade>& grade = row[column];
        if (grade && grade->test_over_cpu_limit) too_slow.emplace(*grade->test_over_cpu_limit, grade->language);
    }
    for (const auto& [test, language] : too_slow) {
        if (const auto advice = engine::advice_on_slow_computer(engine, prepared, limit, language, test))
            return {*advice};
    }
    return {};
}

// Only the programs that count are explained, since each may take some seconds.
void add_explanations(engine::Engine& engine, const Assignment& assignment, const ClassFolder& found,
                      std::size_t column, const GradingOptions& options, Gradebook& gradebook) {
    FailureExplainer explainer(engine, assignment.first, assignment.second, options.feedback, options.cache);
    for (auto& row : gradebook.grades) {
        std::optional<Grade>& grade = row[column];
        if (!grade || !grade->failure) continue;
        try {
            grade->feedback += explainer.explain(found.submissions[grade->submission], *grade->failure);
        } catch (const BadInput& error) {
            // An error in the problem changes no mark.
            const std::string reason = split(error.diagnostics().front().message, '\n').front();
            gradebook.problems[column].notes.push_back("Some feedback has no counterexample: " + reason);
            return;
        }
    }
}

}  // namespace

ClassFolder find_submissions(engine::Engine& engine, const fs::path& folder, const std::vector<Problem>& problems,
                             const ProblemAliases& aliases) {
    OutputFilters output_filters;
    for (std::size_t p = 0; p < problems.size(); ++p) {
        if (std::ranges::count(problems, problems[p].id, &Problem::id) > 1)
            throw UsageError(fmt::format("two of the problems are named {}", problems[p].id));
        if (is_output_only(problems[p])) output_filters[p] = formats::output_name_filter(problems[p]);
    }
    Strings extensions;
    for (const toolchain::Language& language : engine.toolchain.languages().all())
        extensions.insert(extensions.end(), language.extensions.begin(), language.extensions.end());
    const MatchingNames matching = list_matching_names(problems, aliases);
    ClassFolder found = read_class(folder, matching.names, extensions, engine.settings.open_options().unzip_dir,
                                   output_filters, matching.by_stem);
    if (found.students.empty() && found.unmatched.empty())
        throw UsageError(fmt::format("there are no files in {}", folder.string()));
    engine.sandbox.hide(folder);
    return found;
}

Gradebook grade_class(engine::Engine& engine, const ClassFolder& found, const std::vector<Problem>& problems,
                      const GradingOptions& options) {
    XORJUDGE_ASSERT(options.timings.size() == found.submissions.size());
    Gradebook gradebook{
        .students = found.students, .unmatched = found.unmatched, .submission_count = found.submissions.size()};
    for (std::size_t p = 0; p < problems.size(); ++p) {
        gradebook.problems.push_back({problems[p].id, highest_score(problems[p]), problems[p].cases.size()});
        if (!options.weights.empty()) gradebook.problems[p].weight = options.weights[p];
    }
    std::vector<Assignment> assignments;
    assignments.reserve(problems.size());
    for (const Problem& problem : problems)
        assignments.push_back(engine::prepare_with_time_limit(engine, problem, engine::PrepareFor::judging));
    std::vector<Grade> grades(found.submissions.size());
    engine.events.planned("submissions", grades.size());
    for (std::size_t i = 0; i < grades.size(); ++i) {
        engine.jobs.add([&, i] {
            const StudentSubmission& program = found.submissions[i];
            grades[i] = grade_submission(engine, assignments[program.problem], program, options);
            grades[i].submission = i;
            grades[i].timing = options.timings[i];
            engine.events.judged(i, grades[i].verdict.value_or(Verdict::JE));
        });
    }
    engine.jobs.run();

    gradebook.grades.assign(found.students.size(), std::vector<std::optional<Grade>>(problems.size()));
    for (std::size_t i = 0; i < grades.size(); ++i) {
        const StudentSubmission& program = found.submissions[i];
        keep_better_grade(gradebook.grades[program.student][program.problem], std::move(grades[i]),
                          problems[program.problem], options.counts_last);
    }
    for (std::size_t p = 0; p < problems.size(); ++p) {
        gradebook.problems[p].time_limit = assignments[p].second;
        gradebook.problems[p].notes = time_limit_notes(engine, assignments[p], gradebook, p);
        add_explanations(engine, assignments[p], found, p, options, gradebook);
    }
    gradebook.missing = explain_missing(found, problems.size());
    if (const auto note = suggest_alias(found, gradebook.missing, problems)) gradebook.notes.push_back(*note);
    return gradebook;
}

}  // namespace xorjudge::classroom
