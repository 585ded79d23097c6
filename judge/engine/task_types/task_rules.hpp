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

inline TaskRules task_rules(const Problem& problem) {
    return std::visit([](const auto& task) { return rules_for(task); }, problem.task);
}

// One run of the submission on `input`, and its check. Other types may be made of these.
CheckerResult run_batch_pass(TestRun& test_run, const Content& input);
CheckerResult run_interactive_pass(TestRun& test_run, const Content& input);

}  // namespace xorjudge::engine
