// The workers that are present. Those with the same languages and problems are a crew, and share a JetStream consumer,
// so that none is ever sent a job that it cannot judge.
//
// Limit: 1,000 workers.
#pragma once

#include "contest/cluster/protocol.hpp"

namespace xorjudge::contest {

struct WorkerInfo {
    Heartbeat heartbeat;
    std::string address;
    std::string group;
    Duration silent_for{};
    std::size_t judged = 0;
    std::size_t failed = 0;
};

class WorkerRegistry {
public:
    // Says whether that is news.
    bool update(Heartbeat latest, const std::string& address);
    void remove(const std::string& worker) { workers_.erase(worker); }
    WorkerInfo* find(const std::string& worker);
    const std::map<std::string, WorkerInfo>& workers() const { return workers_; }

    // Removes those that have now been silent too long, and gives them.
    std::vector<WorkerInfo> expire_workers(Duration time);
    // Renames every crew. NATS numbers a new stream's messages from 1 again, so an acknowledgement that was meant for
    // the old one must find no consumer.
    void rename_groups();

private:
    std::string group_name(const Heartbeat& latest) const;

    std::map<std::string, WorkerInfo> workers_;
    std::string epoch_;
};

}  // namespace xorjudge::contest
