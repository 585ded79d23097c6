// Which machines are judging, and what the jury should be warned about.
#pragma once

#include "contest/server/service/contest_service.hpp"
#include "contest/server/workers/worker_registry.hpp"

namespace xorjudge::contest {

// A copy of what RemoteScheduler knows at one moment.
struct ClusterStatus {
    struct Worker {
        WorkerInfo info;
        // The ids of submissions, as the jury's page gets them. A sample run is 0.
        std::vector<std::size_t> in_progress;
    };

    bool has_stream = false;                // Whether jobs can be published to NATS.
    std::optional<Machine> server_machine;  // Set if the server judges too.
    std::vector<Worker> workers;

    // The workers' machines and the server's.
    std::vector<Machine> machines() const;
    bool can_judge(const std::string& language, const LoadedProblem& problem) const;
};

// A sentence for each language or problem that no machine can judge, and for machines that differ.
Strings cluster_warnings(const ContestService& service, const ClusterStatus& status);

}  // namespace xorjudge::contest
