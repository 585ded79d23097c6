// Interactive tasks: the submission and the interactor run together, joined by pipes.

#include <fmt/core.h>

#include "engine/task_types/task_rules.hpp"

namespace xorjudge::engine {
namespace {

// Where the interactor writes an output, the answer is what it writes in its dialogue with the jury solution.
Content make_interactive_answer(Engine& engine, const PreparedProblem& prepared, const fs::path& path,
                                const Program& solution, const TestCase& test) {
    if (!interactor_writes_output(prepared.problem)) return compute_answer(engine, prepared, path, solution, test);
    const auto run_dialogue = [](TestRun& test_run) { return run_with_interactor(test_run, test_run.test.input); };
    return compute_dialogue_answer(engine, prepared, solution, test, run_dialogue);
}

}  // namespace

// The interactor's rejection wins over the submission's own failure, unless the interactor only met the end of the file
// that this failure left. So the verdict does not depend on which of the two ends first.
CheckerResult run_with_interactor(TestRun& test_run, const Content& input) {
    const Problem& problem = test_run.problem;
    const auto instance = test_run.engine.submission_sandbox(test_run.program, problem, test_run.test.definition);
    const Duration extra_wall_time = test_run.limits.wall + test_run.command.limits.cpu;
    const sandbox::InteractiveResult run_result =
        sandbox::run_interactive({*instance, test_run.command}, test_run.checker.interactor(input, extra_wall_time),
                                 protocol_rules(problem).accept_code, test_run.should_cancel);
    auto failure = test_run.measure(run_result.submission);
    if (failure && run_result.interactor_read_past_end) return {std::move(*failure)};
    CheckerResult checked = test_run.checker.read_result(run_result.interactor);
    if (failure && checked.result.verdict == Verdict::AC) return {std::move(*failure)};
    if (checked.result.verdict == Verdict::AC && interactor_writes_output(problem))
        test_run.output = test_run.checker.interactor_output();
    return checked;
}

Content compute_dialogue_answer(Engine& engine, const PreparedProblem& prepared, const Program& solution,
                                const TestCase& test, CheckerResult (*run_dialogue)(TestRun& test_run)) {
    CacheKey key("dialogue", fmt::format("answer {}/{}", prepared.problem.id, test.name));
    add_test_input(key, engine.cache, test);
    key.with("the model solution", solution.key).with("the problem's type", task_rules(prepared.problem).cache_key);
    if (is_interactive(prepared.problem)) key.with("the interactor", prepared.checker.value().key);
    return engine.cached_file(key, [&] {
        engine.events.started(key.description());
        TestCase unanswered = test;
        unanswered.answer = Content();
        const Duration time = prepared.problem.limits.generator_time;
        TestRun test_run(engine, prepared, solution, unanswered, {.limit = time, .kill_time = time}, {});
        const TestResult result = test_run.with_details(run_dialogue(test_run).result);
        if (result.verdict == Verdict::AC) return test_run.output;
        throw BadInput(test.origin, fmt::format("on {} the reference solution gets {}: {}", test.name,
                                                to_string(result.verdict), result.message));
    });
}

CheckerResult run_interactive_pass(TestRun& test_run, const Content& input) {
    CheckerResult checked = run_with_interactor(test_run, input);
    if (checked.result.verdict != Verdict::AC || !interactor_writes_output(test_run.problem)) return checked;
    return test_run.checker.run_extra_checkers(input, test_run.output);
}

TaskRules rules_for(const InteractiveTask& /*task*/) {
    return {.cache_key = "interactive",
            .run = [](TestRun& test_run) { return run_interactive_pass(test_run, test_run.test.input); },
            .make_answer = make_interactive_answer};
}

}  // namespace xorjudge::engine
