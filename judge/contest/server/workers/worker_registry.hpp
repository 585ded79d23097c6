// The workers that are connected to the server.
#pragma once

#include "contest/cluster/protocol.hpp"

namespace xorjudge::contest {

struct WorkerInfo {
    Heartbeat heartbeat;  // The latest one.
    std::string address;
    std::string group;
    Duration silent_for{};
    std::size_t judged = 0;
    std::size_t failed = 0;
};

// The list of connected workers, by id. There may be 1,000. Workers that have the same languages and problems form a
// group and share one NATS consumer, so no worker is sent a job that it cannot judge. The RemoteScheduler's mutex
// guards this object.
class WorkerRegistry {
public:
    // Returns whether the worker is new, or its heartbeat has changed.
    bool update(Heartbeat latest, const std::string& address);
    void remove(const std::string& worker) { workers_.erase(worker); }
    WorkerInfo* find(const std::string& worker);
    const std::map<std::string, WorkerInfo>& workers() const { return workers_; }

    // Adds `elapsed` to each worker's silence. Removes and returns those whose silence exceeds `timeout`.
    std::vector<WorkerInfo> expire_workers(Duration elapsed, Duration timeout);
    // Gives every group a new name. NATS numbers a new stream's messages from 1 again, so an acknowledgement that was
    // meant for the old stream must find no consumer.
    void rename_groups();

private:
    std::string group_name(const Heartbeat& latest) const;

    std::map<std::string, WorkerInfo> workers_;
    std::string epoch_;
};

}  // namespace xorjudge::contest
