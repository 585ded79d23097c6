#include "contest/server/workers/cluster_status.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace xorjudge::contest {

std::vector<Machine> Overview::machines() const {
    std::vector<Machine> all;
    if (own) all.push_back(*own);
    for (const Worker& one : workers) all.push_back(one.member.said.machine);
    return all;
}

bool Overview::can_judge(const std::string& language, const SetProblem& problem) const {
    const auto is_able = [&](const Worker& one) {
        return one.member.said.can_judge(language, problem.parcel.manifest);
    };
    return (own && own->languages.contains(language)) || std::ranges::any_of(workers, is_able);
}

Words warnings_on(const Office& office, const Overview& overview) {
    const std::vector<Machine> machines = overview.machines();
    if (machines.empty()) return {"No worker is connected, and the server does not judge. Submissions wait."};
    Words warnings;
    const auto is_preparing = [](const Overview::Worker& one) { return one.member.said.stage == Stage::preparing; };
    for (const Tongue& language : office.history().languages) {
        if (std::ranges::any_of(overview.workers, is_preparing)) break;
        Words lacking;
        for (const Task& task : office.history().tasks) {
            if (!overview.can_judge(language.id, *office.problem(task.id))) lacking.push_back(task.label);
        }
        if (lacking.empty()) continue;
        const bool is_all = lacking.size() == office.history().tasks.size();
        warnings.push_back(fmt::format("No machine can judge {}{}, so such submissions wait.", language.name,
                                       is_all ? "" : " for " + join(lacking, ", ")));
    }
    for (const auto& [one, in_hand] : overview.workers) {
        if (one.said.stage == Stage::ready && one.said.problems.size() < office.history().tasks.size() &&
            !one.said.trouble.empty())
            warnings.push_back(
                fmt::format("{} cannot judge every problem; Jury, Workers says why.", one.said.machine.name));
    }
    if (const Words differences = differences_among(machines); !differences.empty())
        warnings.push_back("A verdict may depend on which machine judges it. " + join(differences, " "));
    return warnings;
}

}  // namespace xorjudge::contest
