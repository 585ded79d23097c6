// Batch tasks: the submission runs once on the input, and then the checker judges its output.
#include "engine/task_types/task_rules.hpp"

namespace xorjudge::engine {

CheckerResult run_batch_pass(TestRun& test_run, const Content& input) {
    const RunResult run_result = test_run.engine.run_submission(
        test_run.program, test_run.problem, test_run.test.definition, test_run.command, input, test_run.should_cancel);
    test_run.output = run_result.output;
    if (auto failure = test_run.measure(run_result)) return {std::move(*failure)};
    const Content& answer = test_run.test.answer;
    test_run.skipped_checker = test_run.trusts_equal_output && answer.size() <= mib(1) &&
                               run_result.output.size() == answer.size() && run_result.output.text() == answer.text();
    return test_run.skipped_checker ? CheckerResult{} : test_run.checker.check(input, run_result.output);
}

TaskRules rules_for(const BatchTask& task) {
    return {
        .cache_key = "batch <" + task.input_file + " >" + task.output_file + (task.allows_streams ? " or streams" : ""),
        .run = [](TestRun& test_run) { return run_batch_pass(test_run, test_run.test.input); }};
}

}  // namespace xorjudge::engine
