// The explanations that workers are working on. contest/cluster/protocol.hpp explains the messages.
#pragma once

#include "contest/cluster/protocol.hpp"
#include "contest/server/service/contest_service.hpp"

namespace xorjudge::contest {

// A lease for each explanation that a worker has taken. A lease ends with the worker's report, or when its heartbeats
// have not named it for some time. The RemoteScheduler's mutex guards this object.
class ExplanationLeases {
public:
    static bool has_work_for(const ContestService& service, const Heartbeat& worker);
    std::optional<ExplanationLease> take(ContestService& service, const Heartbeat& worker);
    void renew(const Heartbeat& worker);
    // A report for a lease that has ended is dropped.
    void finish(ContestService& service, const std::string& lease, const ExplanationResult& result);
    // Adds `elapsed` to each lease's silence, and ends those whose silence exceeds `timeout`.
    void expire(ContestService& service, Duration elapsed, Duration timeout);
    // A lease's request, or a file of its package.
    std::optional<Content> blob(const Digest& name) const;

private:
    struct Lease {
        std::size_t submission = 0;
        std::shared_ptr<const LoadedProblem> problem;
        std::string worker_name;
        Digest request_digest;
        Content request;
        Duration silent_for{};
    };

    std::map<std::string, Lease> leases_;  // By id.
};

}  // namespace xorjudge::contest
