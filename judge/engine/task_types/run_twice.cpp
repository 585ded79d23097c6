// Run-twice tasks: two runs in separate sandboxes, and then one check.
#include <fmt/core.h>

#include "engine/task_types/task_rules.hpp"

namespace xorjudge::engine {
namespace {

// Leaves the output in the TestRun, unchecked.
CheckerResult run_without_interactor(TestRun& test_run, const Content& input) {
    const RunResult run_result = test_run.engine.run_submission(
        test_run.program, test_run.problem, test_run.test.definition, test_run.command, input, test_run.should_cancel);
    test_run.output = run_result.output;
    return {test_run.measure(run_result).value_or(TestResult{})};
}

CheckerResult make_both_runs(TestRun& test_run) {
    const auto& task = std::get<RunTwiceTask>(test_run.problem.task);
    Content input = test_run.test.input;
    for (const int number : {1, 2}) {
        const bool is_interactive = number == 1 ? task.is_interactive : task.is_second_interactive;
        CheckerResult ended =
            is_interactive ? run_with_interactor(test_run, input) : run_without_interactor(test_run, input);
        if (ended.result.verdict != Verdict::AC) {
            ended.result.message = fmt::format("run {}: {}", number, ended.result.message);
            return ended;
        }
        input = test_run.output;
    }
    return {};
}

CheckerResult run_twice_and_check(TestRun& test_run) {
    CheckerResult ended = make_both_runs(test_run);
    if (ended.result.verdict != Verdict::AC) return ended;
    if (is_interactive(test_run.problem))
        return test_run.checker.run_extra_checkers(test_run.test.input, test_run.output);
    return test_run.checker.check(test_run.test.input, test_run.output);
}

Content make_run_twice_answer(Engine& engine, const PreparedProblem& prepared, const fs::path& /*path*/,
                              const Program& solution, const TestCase& test) {
    return compute_dialogue_answer(engine, prepared, solution, test, make_both_runs);
}

}  // namespace

TaskRules rules_for(const RunTwiceTask& task) {
    return {
        .cache_key = join(task.digest_parts(), " "), .run = run_twice_and_check, .make_answer = make_run_twice_answer};
}

}  // namespace xorjudge::engine
