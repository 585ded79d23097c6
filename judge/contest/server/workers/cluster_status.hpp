// Who is judging, and what the jury should know about that.
#pragma once

#include "contest/server/service/contest_service.hpp"
#include "contest/server/workers/worker_registry.hpp"

namespace xorjudge::contest {

struct ClusterStatus {
    struct Worker {
        WorkerInfo info;
        std::vector<std::size_t> in_progress;  // submissions, with 0 for a try
    };

    bool has_stream = false;
    std::optional<Machine> server_machine;
    std::vector<Worker> workers;

    // The server's own among them.
    std::vector<Machine> machines() const;
    bool can_judge(const std::string& language, const LoadedProblem& problem) const;
};

// Languages and problems that nobody can judge, and machines that differ.
Strings cluster_warnings(const ContestService& service, const ClusterStatus& status);

}  // namespace xorjudge::contest
