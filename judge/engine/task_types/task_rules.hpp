// How a submission is built, run and checked for each type of task. Each type has one source file in this folder.
#pragma once

#include "engine/run/test_run.hpp"

namespace xorjudge::engine {

struct TaskRules {
    std::string cache_key;  // the type's name and all of its parameters
    // Turns the files of a submission or a jury solution into a program.
    decltype(&compile_submission) build = compile_submission;
    // Runs the program on the test case and checks it. The caller adds the score and the measurements.
    CheckerResult (*run)(TestRun& test_run) = nullptr;
    // Makes the answer of a test case that has none, with a jury solution.
    decltype(&compute_answer) make_answer = compute_answer;
};

// One overload for each alternative of TaskType. The judge does not compile while one is missing.
TaskRules rules_for(const BatchTask& task);
TaskRules rules_for(const InteractiveTask& task);
TaskRules rules_for(const MultiPassTask& task);
TaskRules rules_for(const OutputOnlyTask& task);
TaskRules rules_for(const CommunicationTask& task);
TaskRules rules_for(const TwoStepTask& task);
TaskRules rules_for(const RunTwiceTask& task);

inline TaskRules task_rules(const Problem& problem) {
    return std::visit([](const auto& task) { return rules_for(task); }, problem.task);
}

// One run of the submission on `input`, and its check. Other types may be made of these.
CheckerResult run_batch_pass(TestRun& test_run, const Content& input);
CheckerResult run_interactive_pass(TestRun& test_run, const Content& input);
// The same without the check of what the interactor writes, which is left in TestRun::output.
CheckerResult run_with_interactor(TestRun& test_run, const Content& input);

// The answer that `run_dialogue` leaves in TestRun::output when it runs the jury solution. It is cached.
Content compute_dialogue_answer(Engine& engine, const PreparedProblem& prepared, const Program& solution,
                                const TestCase& test, CheckerResult (*run_dialogue)(TestRun& test_run));

// What Engine::run_submission() does in a two-step task. The result has the most that either step used.
RunResult run_two_steps(Engine& engine, const Program& program, const Problem& problem, const TestCase& test,
                        const Command& command, const Content& input, const ShouldCancel& should_cancel);

}  // namespace xorjudge::engine
