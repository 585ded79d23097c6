#include "contest/server/workers/worker_registry.hpp"

#include "base/secrets.hpp"
#include "contest/model/error.hpp"

namespace xorjudge::contest {

std::string WorkerRegistry::group_name(const Heartbeat& latest) const {
    Json group_key{epoch_, latest.problems};
    for (const auto& [id, compiler] : latest.machine.languages) group_key.push_back(id);
    return "group-" + compute_digest(dump_json(group_key)).substr(0, 16);
}

bool WorkerRegistry::update(Heartbeat latest, const std::string& address) {
    if (workers_.size() >= 1000 && !workers_.contains(latest.worker_id))
        throw ContestError(ErrorKind::forbidden, "a contest may have at most 1,000 workers");
    WorkerInfo& worker = workers_[latest.worker_id];
    worker.silent_for = {};
    worker.address = address;
    if (worker.heartbeat == latest) return false;
    worker.group = group_name(latest);
    worker.heartbeat = std::move(latest);
    return true;
}

WorkerInfo* WorkerRegistry::find(const std::string& worker) {
    const auto found = workers_.find(worker);
    return found != workers_.end() ? &found->second : nullptr;
}

std::vector<WorkerInfo> WorkerRegistry::expire_workers(Duration elapsed, Duration timeout) {
    std::vector<WorkerInfo> expired;
    for (auto& [worker, info] : workers_) {
        info.silent_for += elapsed;
        if (info.silent_for > timeout) expired.push_back(info);
    }
    for (const WorkerInfo& info : expired) remove(info.heartbeat.worker_id);
    return expired;
}

void WorkerRegistry::rename_groups() {
    epoch_ = random_token();
    for (auto& [worker, info] : workers_) info.group = group_name(info.heartbeat);
}

}  // namespace xorjudge::contest
