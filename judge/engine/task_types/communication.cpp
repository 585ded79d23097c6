// Communication tasks: the manager and the processes of the submission run together, joined by FIFOs.
#include "sandbox/communication.hpp"

#include <fmt/core.h>

#include "engine/task_types/task_rules.hpp"
#include "sandbox/core_pin.hpp"

namespace xorjudge::engine {
namespace {

using sandbox::CommunicationResult;

// As in CMS. It is short, because some managers loop for ever once a process has ended too early.
Duration manager_time_limit(const CommunicationTask& task, Duration submission_time) {
    return std::max<Duration>(task.processes * (submission_time + std::chrono::seconds(1)), std::chrono::seconds(10));
}

CommunicationResult run_with_manager(TestRun& test_run, bool withholds_every_end) {
    const auto& task = std::get<CommunicationTask>(test_run.problem.task);
    XORJUDGE_ASSERT(task.processes >= 1 && task.processes <= CommunicationTask::max_processes);
    XORJUDGE_ASSERT(std::holds_alternative<CmsProtocol>(test_run.problem.protocol));
    std::vector<sandbox::Sandbox::Lease> leases;
    std::vector<sandbox::SandboxInstance*> instances;
    for (int i = 0; i < task.processes; ++i) {
        leases.push_back(
            test_run.engine.submission_sandbox(test_run.program, test_run.problem, test_run.test.definition));
        instances.push_back(leases.back().get());
    }
    const Duration submission_time = test_run.command.limits.cpu;
    const auto is_accepted = [&](const RunResult& manager) {
        return test_run.checker.read_result(manager).result.verdict == Verdict::AC;
    };
    return sandbox::run_communication(
        {.manager = test_run.checker.manager(test_run.test.input, manager_time_limit(task, submission_time),
                                             test_run.limits.wall + submission_time),
         .manager_input = test_run.test.input,
         .instances = instances,
         .command = test_run.command,
         .names_fifos = task.names_fifos,
         .gives_index = task.processes > 1 || task.always_gives_index,
         .withholds_every_end = withholds_every_end,
         .is_accepted = is_accepted},
        test_run.should_cancel);
}

// The start of a message about one process.
std::string process_prefix(const CommunicationResult& run_result, std::size_t index) {
    return run_result.processes.size() > 1 ? fmt::format("process {}: ", index) : "";
}

std::optional<TestResult> measure_process(TestRun& test_run, const CommunicationResult& run_result, std::size_t index) {
    std::optional<TestResult> failure = test_run.measure(run_result.processes[index]);
    if (failure) failure->message.insert(0, process_prefix(run_result, index));
    return failure;
}

// Records the sum of the processes' times, and returns TLE if that is too much.
std::optional<TestResult> measure_together(TestRun& test_run, const CommunicationResult& run_result) {
    RunResult together;
    for (const RunResult& process : run_result.processes) {
        together.outcome.cpu += process.outcome.cpu;
        together.outcome.wall = std::max(together.outcome.wall, process.outcome.wall);
        together.outcome.memory = std::max(together.outcome.memory, process.outcome.memory);
        together.errors += process.errors;
    }
    if (run_result.exceeded_total_time) together.outcome.exceeded = ExceededLimit::cpu;
    std::optional<TestResult> failure = test_run.measure(together);
    if (failure && run_result.processes.size() > 1)
        failure->message += fmt::format(", which is for its {} processes together", run_result.processes.size());
    return failure;
}

// Many managers crash or loop when a process exits with 0 before its work is done, which is the submission's fault.
// Only a second run can tell that from a manager's own failure, because a right submission needs the real end of file.
std::optional<TestResult> find_early_exit(TestRun& test_run, const CommunicationResult& first_run) {
    const auto has_exited = [](const RunResult& process) { return process.outcome.exited_with(0); };
    if (std::ranges::none_of(first_run.processes, has_exited)) return std::nullopt;
    const CommunicationResult second_run = run_with_manager(test_run, true);
    if (!second_run.read_past_end_of) return std::nullopt;
    return wrong_answer(process_prefix(second_run, *second_run.read_past_end_of) +
                        "it ended while the manager still waited for its output");
}

// The manager's rejection wins over a process's failure, unless the manager only waited for that process's output. So
// the verdict does not depend on which of them ends first.
CheckerResult judge_with_manager(TestRun& test_run) {
    const sandbox::CorePin pin;
    const CommunicationResult run_result = run_with_manager(test_run, false);
    if (run_result.read_past_end_of)
        return {measure_process(test_run, run_result, *run_result.read_past_end_of).value()};
    std::optional<TestResult> too_slow = measure_together(test_run, run_result);
    if (run_result.exceeded_total_time) return {std::move(too_slow).value()};

    CheckerResult checked = test_run.checker.read_result(run_result.manager);
    if (checked.result.verdict == Verdict::JE && !run_result.manager.outcome.stopped) {
        if (auto early_exit = find_early_exit(test_run, run_result)) return {too_slow.value_or(*early_exit)};
    }
    if (checked.result.verdict != Verdict::AC) return checked;
    for (std::size_t i = 0; i < run_result.processes.size(); ++i) {
        if (run_result.processes[i].outcome.exited_with(0)) continue;
        return {measure_process(test_run, run_result, i).value()};
    }
    if (too_slow) return {std::move(*too_slow)};
    test_run.output = run_result.manager.output;
    return checked;
}

CheckerResult run_communication_task(TestRun& test_run) {
    CheckerResult checked = judge_with_manager(test_run);
    if (checked.result.verdict != Verdict::AC || !interactor_writes_output(test_run.problem)) return checked;
    return test_run.checker.run_extra_checkers(test_run.test.input, test_run.output);
}

// A manager that gives the score itself reads no answer.
Content make_communication_answer(Engine& engine, const PreparedProblem& prepared, const fs::path& /*path*/,
                                  const Program& solution, const TestCase& test) {
    if (!interactor_writes_output(prepared.problem)) return {};
    return compute_dialogue_answer(engine, prepared, solution, test, judge_with_manager);
}

}  // namespace

TaskRules rules_for(const CommunicationTask& task) {
    return {.cache_key = join(task.digest_parts(), " "),
            .run = run_communication_task,
            .make_answer = make_communication_answer};
}

}  // namespace xorjudge::engine
