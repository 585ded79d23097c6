#include "stress/explain/explain.hpp"

#include <algorithm>

#include "stress/inputs/tokens.hpp"
#include "stress/search.hpp"

namespace xorjudge::stress {
namespace {

using namespace std::chrono_literals;

constexpr Duration explain_time_budget = 3s;

// Runs another build of the submission, and returns the end of its standard error.
std::string rerun_for_stderr(const SubmissionUnderTest& submission, const toolchain::Program& program,
                             const TestCase& test, Duration time) {
    const SubmissionUnderTest rebuilt{submission.engine, submission.prepared, time, submission.source, program};
    return rebuilt.run(test, {time, time}).result.stderr_tail;
}

// Times the submission on ever larger inputs from the generator of `base_case`.
ComplexityEstimate measure_complexity(const SubmissionUnderTest& submission, StressSearch& search,
                                      const TestCase& base_case) {
    submission.engine.events.started("time the program on growing inputs");
    const Clock::time_point deadline = Clock::now() + explain_time_budget;
    const Duration max_time = std::min<Duration>(submission.time_limit, 600ms);
    const auto time_at = [&](std::uint64_t size) -> std::optional<TimingSample> {
        if (Clock::now() >= deadline) return std::nullopt;
        const auto input = search.input_generator().input_of_size(base_case, size);
        if (!input || !search.tester().is_valid(*input)) return std::nullopt;
        const auto test = search.tester().with_reference_answer(*input);
        if (!test) return std::nullopt;
        const TestResult result = submission.run(*test, {max_time, max_time}).result;
        const bool timed_out = result.verdict == Verdict::TLE;
        if (result.verdict != Verdict::AC && result.verdict != Verdict::WA && !timed_out) return std::nullopt;
        return TimingSample{count_tokens(input->text), std::min(result.cpu, max_time), timed_out};
    };
    return fit_complexity(sample_timings(time_at));
}

// Without a generator, the only timings are those of the test cases that were already judged.
ComplexityEstimate complexity_from_test_cases(const engine::JudgedSubmission& judged) {
    std::vector<TimingSample> timings;
    for (std::size_t i = 0; i < judged.judgement.cases.size(); ++i) {
        const auto& result = judged.judgement.cases[i];
        const Content& input = *judged.prepared.problem.cases[i].input;
        if (result && input.size().count <= max_shrinkable_bytes)
            timings.push_back({count_tokens(input.text()), std::min(result->cpu, judged.time_limit),
                               result->verdict == Verdict::TLE});
    }
    return fit_complexity(std::move(timings));
}

}  // namespace

bool is_tiny(const TestCase& test) {
    return count_tokens(test.input->head(mib(1))) <= 100;
}

// The judge raises Python's recursion limit, so an endless recursion ends as MLE or TLE. With the default limit, it
// stops early and prints a traceback.
std::optional<engine::CrashCause> find_deep_recursion(const SubmissionUnderTest& submission, const TestCase& test) {
    toolchain::Program program = submission.program;
    std::erase_if(program.files, [](const File& file) { return file.name.starts_with(".startup/"); });
    program.key = compute_digest(program.key + " without start-up files");
    const Duration time = std::min<Duration>(submission.time_limit, 1s);
    return engine::parse_recursion_error(rerun_for_stderr(submission, program, test, time), submission.source.files);
}

std::optional<engine::CrashCause> run_sanitized(const SubmissionUnderTest& submission, toolchain::Program program,
                                                const TestCase& test) {
    // The first undefined behaviour need not be the cause of the crash, so this run continues after each report.
    for (std::string& setting : program.environment) setting = replace_all(setting, ":halt_on_error=1", "");
    program.extra_memory = submission.prepared.problem.limits.memory + mib(512);
    const Duration time = std::max(submission.time_limit, explain_time_budget);
    return engine::find_crash_cause(rerun_for_stderr(submission, program, test, time), program);
}

void find_crash(const SubmissionUnderTest& submission, const TestCase& test, Explanation& explanation) {
    if (submission.program.is_debug) return;  // its result has the cause already
    const Problem& problem = submission.prepared.problem;
    submission.engine.events.started("run the program under sanitizers");
    auto build = engine::build_submission(submission.engine, problem, submission.source, engine::BuildMode::sanitized);
    if (!build.program) {
        explanation.note = "The program could not be built with sanitizers" + engine::stderr_suffix(build.message);
        return;
    }
    explanation.crash = run_sanitized(submission, *build.program, test);
    if (!explanation.crash) explanation.note = "A run under sanitizers did not find the cause.";
}

std::optional<Explanation> explain_crash(engine::Engine& engine, const engine::JudgedSubmission& judged) {
    const std::optional<std::size_t> index = judged.judgement.deciding_case;
    if (!index || judged.judgement.cases[*index]->verdict != Verdict::RTE || judged.language.sanitize.empty())
        return std::nullopt;
    Explanation explanation;
    find_crash({engine, judged.prepared, judged.time_limit, judged.source, *judged.program},
               judged.prepared.problem.cases[*index], explanation);
    return explanation;
}

std::optional<Explanation> explain_failure(engine::Engine& engine, const engine::JudgedSubmission& judged) {
    const Judgement& judgement = judged.judgement;
    if (!judgement.deciding_case || judgement.verdict == Verdict::AC || judgement.verdict == Verdict::JE)
        return std::nullopt;
    const TestResult& result = *judgement.cases[*judgement.deciding_case];
    const Verdict verdict = result.verdict;
    if (verdict == Verdict::AC) return std::nullopt;

    // In an output-only problem, only the problem's own inputs count. The user's answer says nothing about other
    // inputs.
    const bool has_jury_answer =
        judged.prepared.problem.cases[*judgement.deciding_case].answer_kind == AnswerKind::jury;
    if (is_output_only(judged.prepared.problem) || !has_jury_answer) return explain_crash(engine, judged);

    Explanation explanation;
    try {
        const engine::PreparedProblem prepared = engine::with_validators(engine, judged.prepared);
        const SubmissionUnderTest submission{engine, prepared, judged.time_limit, judged.source, *judged.program};
        StressSearch search(submission);
        const TestCase& failed = prepared.problem.cases[*judgement.deciding_case];
        if (verdict != Verdict::TLE) {
            explanation.counterexample = search.shrink_test_case(failed, {.result = result}, explain_time_budget);
        } else if (is_interactive(prepared.problem)) {
            explanation.counterexample = search.tester().confirm(failed);
        }
        if (verdict == Verdict::TLE && result.cpu > judged.time_limit) {
            // A saved test case has no generator, but the test case that it was derived from may have one.
            const auto parent = std::ranges::find(prepared.problem.cases, failed.settings_from, &TestCase::name);
            const TestCase& base_case = parent != prepared.problem.cases.end() ? *parent : failed;
            const bool can_generate = base_case.generator_call && search.tester().can_answer();
            explanation.complexity =
                can_generate ? measure_complexity(submission, search, base_case) : complexity_from_test_cases(judged);
            if (!explanation.complexity->complexity_class && is_tiny(failed)) {
                explanation.complexity.reset();
                explanation.note =
                    "This input is small. Look for an infinite loop, or a loop up to a value in the input.";
            }
        }
        const TestCase& smallest = explanation.counterexample ? explanation.counterexample->test : failed;
        if (verdict == Verdict::MLE && explanation.counterexample && is_tiny(smallest))
            explanation.note = "This input is small. Look for a huge array, an infinite loop or an infinite recursion.";
        if (judged.language.is_python() && (verdict == Verdict::MLE || verdict == Verdict::TLE) && is_tiny(smallest)) {
            explanation.crash = find_deep_recursion(submission, smallest);
            if (explanation.crash) explanation.note.clear();
        }
        if (verdict == Verdict::RTE && !judged.language.sanitize.empty()) find_crash(submission, smallest, explanation);
    } catch (const BadInput& error) {
        explanation.note = error.what();  // an error in the problem changes neither the verdict nor the exit code
    }
    return explanation;
}

}  // namespace xorjudge::stress
