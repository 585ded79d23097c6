// Multi-pass tasks: the submission runs again, in a new sandbox, for as long as the checker gives it a next input.

#include <fmt/core.h>

#include "engine/task_types/task_rules.hpp"

namespace xorjudge::engine {
namespace {

CheckerResult run_passes(TestRun& test_run) {
    const auto& task = std::get<MultiPassTask>(test_run.problem.task);
    const auto run_pass = task.is_interactive ? run_interactive_pass : run_batch_pass;
    Content input = test_run.test.input;
    for (int pass = 1;; ++pass) {
        CheckerResult checked = run_pass(test_run, input);
        TestResult& result = checked.result;
        if (result.verdict == Verdict::AC) {
            if (!checked.next_input) return checked;
            input = *checked.next_input;
            if (pass < task.max_passes) continue;
            result.verdict = Verdict::JE;
            result.message = fmt::format("the checker wants more than the {} passes of validation_passes", pass);
        }
        result.message = fmt::format("pass {}: {}", pass, result.message);
        return checked;
    }
}

}  // namespace

TaskRules rules_for(const MultiPassTask& task) {
    return {.cache_key = fmt::format("multi-pass {} {}", task.is_interactive, task.max_passes), .run = run_passes};
}

}  // namespace xorjudge::engine
