// Two-step tasks: the submission runs twice, and only one file passes from the first sandbox to the second.
#include "engine/task_types/task_rules.hpp"

namespace xorjudge::engine {
namespace {

constexpr const char* step_file = "intermediate.data";

Command step_command(Command command, const char* step) {
    command.arguments.insert(command.arguments.end(), {step, step_file});
    return command;
}

}  // namespace

// CMS joins the steps by a FIFO and runs them at once. With a file, the second step cannot answer the first.
RunResult run_two_steps(Engine& engine, const Program& program, const Problem& problem, const TestCase& test,
                        const Command& command, const Content& input, const ShouldCancel& should_cancel) {
    const auto first_instance = engine.submission_sandbox(program, problem, test);
    first_instance->work_folder().put(step_file, {});
    RunResult first = sandbox::run(*first_instance, step_command(command, "0"), input, should_cancel);
    first.output = {};
    if (!first.outcome.exited_with(0)) return first;

    const auto second_instance = engine.submission_sandbox(program, problem, test);
    second_instance->work_folder().put(step_file, first_instance->work_folder().find(step_file).value_or(Content()));
    RunResult second = sandbox::run(*second_instance, step_command(command, "1"), {}, should_cancel);
    second.outcome.cpu = std::max(first.outcome.cpu, second.outcome.cpu);
    second.outcome.wall = std::max(first.outcome.wall, second.outcome.wall);
    second.outcome.memory = std::max(first.outcome.memory, second.outcome.memory);
    second.errors.insert(0, first.errors);
    return second;
}

// Engine::run_submission() runs both steps, so the rest is as in a batch task.
TaskRules rules_for(const TwoStepTask& /*task*/) {
    return {.cache_key = "two-step",
            .run = [](TestRun& test_run) { return run_batch_pass(test_run, test_run.test.input); }};
}

}  // namespace xorjudge::engine
