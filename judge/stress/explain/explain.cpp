#include "stress/explain/explain.hpp"

#include <algorithm>

#include "engine/prepare/build.hpp"
#include "stress/explain/complexity.hpp"
#include "stress/explain/crash_report.hpp"
#include "stress/inputs/tokens.hpp"
#include "stress/search.hpp"

namespace xorjudge::stress {
namespace {

using namespace std::chrono_literals;

constexpr Duration explain_time_budget = 3s;
// Time that is spent on an input this small is not spent because of its size.
constexpr std::size_t tiny_input_tokens = 100;

std::optional<CrashCause> find_crash_cause(engine::Engine& engine, const SubmissionUnderTest& submission,
                                           const TestCase& test, std::string& note) {
    const Problem& problem = submission.prepared.problem;
    engine.events.started("run it under sanitizers");
    const toolchain::BuildResult build =
        engine::build_submission(engine, problem, submission.source, engine::BuildMode::sanitized);
    if (!build.program) {
        note = "It could not be built with sanitizers" + engine::stderr_suffix(build.message);
        return std::nullopt;
    }
    toolchain::Program program = *build.program;
    // Undefined behaviour that comes first need not be what crashes it, so this run goes on after any.
    for (std::string& setting : program.environment) setting = replace_all(setting, ":halt_on_error=1", "");
    program.extra_memory = problem.limits.memory + mib(512);
    const Duration time = std::max(submission.time_limit, explain_time_budget);
    Content output;
    auto cause = parse_crash_report(
        engine::judge_test_once(engine, submission.prepared, program, test, {time, time}, {}, output).stderr_tail,
        submission.source.files);
    if (!cause) note = "A run under sanitizers found nothing more.";
    return cause;
}

// Python may recurse until its memory or time runs out. Under its usual limit it stops early, and says where it was.
std::optional<CrashCause> find_deep_recursion(engine::Engine& engine, const SubmissionUnderTest& submission,
                                              const TestCase& test) {
    toolchain::Program program = submission.program;
    std::erase_if(program.files, [](const File& file) { return file.name.starts_with(".startup/"); });
    program.key = compute_digest(program.key + " without start-up files");
    const Duration time = std::min<Duration>(submission.time_limit, 1s);
    Content output;
    return parse_recursion_error(
        engine::judge_test_once(engine, submission.prepared, program, test, {time, time}, {}, output).stderr_tail,
        submission.source.files);
}

ComplexityEstimate measure_complexity(engine::Engine& engine, const SubmissionUnderTest& submission,
                                      StressSearch& search, const TestCase& base_case) {
    engine.events.started("time it on growing inputs");
    const Clock::time_point deadline = Clock::now() + explain_time_budget;
    const Duration max_time = std::min<Duration>(submission.time_limit, 600ms);
    const auto time_at = [&](std::uint64_t size) -> std::optional<TimingSample> {
        const auto test_input =
            Clock::now() < deadline ? search.input_generator().input_of_size(base_case, size) : std::nullopt;
        const auto test = test_input && search.tester().is_valid(*test_input)
                              ? search.tester().with_reference_answer(*test_input)
                              : std::nullopt;
        if (!test) return std::nullopt;
        Content output;
        const TestResult result = engine::judge_test_once(engine, submission.prepared, submission.program, *test,
                                                          {max_time, max_time}, {}, output);
        if (result.verdict != Verdict::AC && result.verdict != Verdict::WA && result.verdict != Verdict::TLE)
            return std::nullopt;
        return TimingSample{count_tokens(test_input->text), std::min(result.cpu, max_time),
                            result.verdict == Verdict::TLE};
    };
    return fit_complexity(sample_timings(time_at));
}

// With no generator to ask, the cases that were judged are all there is.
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

std::optional<Explanation> explain_failure(engine::Engine& engine, const engine::JudgedSubmission& judged) {
    const Judgement& judgement = judged.judgement;
    if (!judgement.deciding_case || judgement.verdict == Verdict::AC || judgement.verdict == Verdict::JE)
        return std::nullopt;
    const TestCase& test = judged.prepared.problem.cases[*judgement.deciding_case];
    const TestResult& result = *judgement.cases[*judgement.deciding_case];
    if (result.verdict == Verdict::AC) return std::nullopt;

    Explanation explanation;
    try {
        const engine::PreparedProblem prepared = engine::with_validators(engine, judged.prepared);
        const SubmissionUnderTest submission{prepared, judged.time_limit, judged.source, *judged.program};
        StressSearch search(engine, submission, prepared.generators, true);
        const TestCase& failed = prepared.problem.cases[*judgement.deciding_case];
        const auto base_case = std::ranges::find(prepared.problem.cases, failed.settings_from, &TestCase::name);
        const TestCase& generator_case =
            base_case != prepared.problem.cases.end() ? *base_case : failed;  // whose generator can make more like it
        if (result.verdict != Verdict::TLE) {
            explanation.counterexample = search.shrink_test_case(failed, {.result = result}, explain_time_budget);
        } else if (is_interactive(prepared.problem)) {
            explanation.counterexample = search.tester().confirm(failed);
        }
        if (result.verdict == Verdict::TLE && result.cpu > judged.time_limit) {
            const bool can_generate = generator_case.generator_call && search.tester().can_answer();
            explanation.complexity = can_generate ? measure_complexity(engine, submission, search, generator_case)
                                                  : complexity_from_test_cases(judged);
            if (explanation.complexity->complexity_class.empty() &&
                count_tokens(test.input->head(mib(1))) <= tiny_input_tokens) {
                explanation.complexity.reset();
                explanation.note =
                    "This input is small. Look for a loop that never ends, or one that counts up to a value in the "
                    "input.";
            }
        }
        if (result.verdict == Verdict::MLE && explanation.counterexample &&
            count_tokens(explanation.counterexample->test.input->head(mib(1))) <= tiny_input_tokens)
            explanation.note =
                "This input is small. Look for a huge array, or for a recursion or a loop that never ends.";
        const TestCase& smallest = explanation.counterexample ? explanation.counterexample->test : failed;
        if (judged.language.is_python() && (result.verdict == Verdict::MLE || result.verdict == Verdict::TLE) &&
            count_tokens(smallest.input->head(mib(1))) <= tiny_input_tokens) {
            explanation.crash = find_deep_recursion(engine, submission, smallest);
            if (explanation.crash) explanation.note.clear();
        }
        if (result.verdict == Verdict::RTE && !judged.language.sanitize.empty()) {
            explanation.crash = find_crash_cause(engine, submission, smallest, explanation.note);
        }
    } catch (const BadInput& error) {
        explanation.note = error.what();  // the verdict stands, and so does the exit code
    }
    return explanation;
}

}  // namespace xorjudge::stress
