#include "contest/server/workers/cluster_status.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace xorjudge::contest {

std::vector<Machine> ClusterStatus::machines() const {
    std::vector<Machine> all;
    if (server_machine) all.push_back(*server_machine);
    for (const Worker& worker : workers) all.push_back(worker.info.heartbeat.machine);
    return all;
}

bool ClusterStatus::can_judge(const std::string& language, const LoadedProblem& problem) const {
    const auto is_able = [&](const Worker& worker) {
        return worker.info.heartbeat.can_judge(language, problem.bundle.manifest);
    };
    return (server_machine && server_machine->languages.contains(language)) || std::ranges::any_of(workers, is_able);
}

Strings cluster_warnings(const ContestService& service, const ClusterStatus& status) {
    const std::vector<Machine> machines = status.machines();
    if (machines.empty()) return {"No worker is connected, and the server does not judge. Submissions wait."};
    Strings warnings;
    const std::vector<ContestProblem>& problems = service.state().problems;
    const auto is_preparing = [](const auto& worker) { return worker.info.heartbeat.stage == WorkerStage::preparing; };
    for (const ContestLanguage& language : service.state().languages) {
        if (std::ranges::any_of(status.workers, is_preparing)) break;
        Strings unjudgeable;
        for (const ContestProblem& problem : problems) {
            if (!status.can_judge(language.id, *service.problem(problem.id))) unjudgeable.push_back(problem.label);
        }
        if (unjudgeable.empty()) continue;
        const bool is_all = unjudgeable.size() == problems.size();
        warnings.push_back(fmt::format("No machine can judge {}{}, so such submissions wait.", language.name,
                                       is_all ? "" : " for " + join(unjudgeable, ", ")));
    }
    for (const auto& [worker, in_progress] : status.workers) {
        const Heartbeat& last = worker.heartbeat;
        if (last.stage == WorkerStage::ready && last.problems.size() < problems.size() && !last.errors.empty())
            warnings.push_back(last.machine.name + " cannot judge every problem. The jury's Workers tab says why.");
    }
    if (const Strings differences = describe_differences(machines); !differences.empty())
        warnings.push_back("A verdict may depend on which machine judges it. " + join(differences, " "));
    return warnings;
}

}  // namespace xorjudge::contest
