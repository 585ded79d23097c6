#include "contest/server/workers/remote_scheduler.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/secrets.hpp"
#include "engine/scheduling/core_policy.hpp"

namespace xorjudge::contest {
namespace {

constexpr std::size_t max_failures = 3;
// By then JetStream should have delivered it twice, so it is taken to be lost.
constexpr Duration max_unclaimed_time = redelivery_time + std::chrono::seconds(2);
// For this long a job is kept for a worker with a free core, if there is one.
constexpr Duration idle_worker_priority_time = std::chrono::milliseconds(500);

}  // namespace

HeartbeatReply RemoteScheduler::heartbeat(Heartbeat heartbeat, const std::string& address) {
    const std::lock_guard lock(mutex_);
    const std::string worker = heartbeat.worker_id;
    if (registry_.update(std::move(heartbeat), address)) contest_.write()->notify_changed();
    const auto service = contest_.read();
    const ContestState& history = service->state();
    HeartbeatReply reply{.contest = history.rules.name, .stream = stream_, .consumer = registry_.find(worker)->group};
    for (const ContestLanguage& language : history.languages) reply.languages.push_back(language.id);
    for (const ContestProblem& task : history.problems)
        reply.problems[task.id] = service->problem(task.id)->bundle.manifest;
    return reply;
}

void RemoteScheduler::deregister(const std::string& worker) {
    const std::lock_guard lock(mutex_);
    const auto service = contest_.write();
    requeue_if(*service, [&](const Lease& lease) { return lease.worker_id == worker; });
    registry_.remove(worker);
    service->notify_changed();
}

ClaimResult RemoteScheduler::claim(const std::string& worker, const JobMessage& message) {
    const std::lock_guard lock(mutex_);
    const auto position = leases_.find(message.job_id);
    if (position == leases_.end() || position->second.message != message) return ClaimResult::obsolete;
    Lease& lease = position->second;
    if (registry_.find(worker) == nullptr ||
        !may_try(worker, lease.job.queue_entry, lease.job.source.language, message.problem) ||
        (!lease.worker_id.empty() && lease.worker_id != worker))
        return ClaimResult::later;
    if (lease.worker_id.empty() && elapsed_since(lease.unclaimed_since) < idle_worker_priority_time &&
        has_idle_peer(*registry_.find(worker)))
        return ClaimResult::later;
    lease.worker_id = worker;
    lease.claimed_at = wall_clock();
    return ClaimResult::granted;
}

std::optional<Content> RemoteScheduler::blob(const Digest& name) {
    const std::lock_guard lock(mutex_);
    for (const auto& [job, lease] : leases_) {
        if (lease.message.source == name) return lease.source;
    }
    const auto service = contest_.read();
    for (const ContestProblem& task : service->state().problems) {
        const auto& blobs = service->problem(task.id)->bundle.blobs;
        if (const auto found = blobs.find(name); found != blobs.end()) return found->second;
    }
    return std::nullopt;
}

void RemoteScheduler::finish(ContestService& service, LeaseIterator position, const JudgeReport& report) {
    service.report_result(position->second.job.queue_entry, report);
    failures_.erase(position->second.job.queue_entry);
    leases_.erase(position);
}

void RemoteScheduler::report_result(const std::string& worker, const std::string& job, JudgeReport report) {
    const std::lock_guard lock(mutex_);
    const auto position = leases_.find(job);
    if (position == leases_.end()) return;
    const Lease& lease = position->second;
    report.result.round = lease.job.queue_entry.round;
    report.result.started = lease.claimed_at != Time() ? lease.claimed_at : wall_clock();
    report.result.problem_version = lease.job.problem->info.version();
    report.result.subtasks_digest = lease.job.problem->info.subtasks_digest;
    WorkerInfo* member = registry_.find(worker);
    if (member != nullptr) report.details["worker"] = member->heartbeat.machine.name;
    finish(*contest_.write(), position, report);
    if (member != nullptr) ++member->judged;
}

void RemoteScheduler::requeue(const std::string& worker, const std::string& job, const std::string& fault) {
    const std::lock_guard lock(mutex_);
    const auto position = leases_.find(job);
    if (position == leases_.end()) return;
    const auto service = contest_.write();
    if (WorkerInfo* member = registry_.find(worker); member != nullptr && !fault.empty()) {
        ++member->failed;
        failures_[position->second.job.queue_entry].emplace(
            worker, member->heartbeat.machine.name + ": " + truncate_text(fault, 2000));
        if (retries_exhausted(position->second.job.queue_entry)) return fail_job(*service, position);
    }
    requeue_if(*service, [&](const Lease& lease) { return lease.message.job_id == job; });
}

// One that has failed at it tries again only if nobody else can.
bool RemoteScheduler::may_try(const std::string& worker, const QueueEntry& ticket, const std::string& language,
                              const Digest& manifest) const {
    const auto failed = failures_.find(ticket);
    if (failed == failures_.end() || !failed->second.contains(worker)) return true;
    const auto is_better = [&](const auto& other) {
        const Heartbeat& said = other.second.heartbeat;
        return said.stage == WorkerStage::ready && said.can_judge(language, manifest) &&
               !failed->second.contains(said.worker_id);
    };
    return !(local_machine_ && local_machine_->languages.contains(language)) &&
           std::ranges::none_of(registry_.workers(), is_better);
}

bool RemoteScheduler::retries_exhausted(const QueueEntry& ticket) const {
    return failures_.contains(ticket) && failures_.at(ticket).size() >= max_failures;
}

void RemoteScheduler::fail_job(ContestService& service, LeaseIterator position) {
    const auto& failures = failures_.at(position->second.job.queue_entry);
    std::string why = fmt::format("workers failed at it {} times", failures.size());
    for (const auto& [worker, fault] : failures) why.append("\n").append(fault);
    finish(service, position, internal_error_report(position->second.job, why, wall_clock()));
}

void RemoteScheduler::requeue_if(ContestService& service, const std::function<bool(const Lease&)>& is_unwanted) {
    std::erase_if(leases_, [&](const auto& one) {
        if (!is_unwanted(one.second)) return false;
        service.requeue(one.second.job.queue_entry);
        return true;
    });
}

void RemoteScheduler::on_worker_lost(const WorkerInfo& member) {
    for (auto& [job, lease] : leases_) {
        if (lease.worker_id != member.heartbeat.worker_id) continue;
        failures_[lease.job.queue_entry].emplace(lease.worker_id,
                                                 member.heartbeat.machine.name + ": it fell silent while judging this");
        lease.worker_id.clear();
        lease.unclaimed_since = Clock::now();
    }
}

void RemoteScheduler::expire_leases(ContestService& service) {
    // Time in which the server itself stood still is no silence of theirs.
    const Duration passed = std::min(elapsed_since(std::exchange(expired_at_, Clock::now())), heartbeat_interval);
    for (const WorkerInfo& dead : registry_.expire_workers(passed)) {
        on_worker_lost(dead);
        service.notify_changed();
    }
    for (auto next = leases_.begin(); next != leases_.end();) {
        const auto position = next++;
        try {
            if (retries_exhausted(position->second.job.queue_entry)) fail_job(service, position);
        } catch (const InternalError&) {
            break;  // the jury has its alert of the full disk, and this is tried again
        }
    }
    requeue_if(service, [&](const Lease& lease) {
        const auto current = service.problem(lease.job.problem->info.id);
        return !current || current->bundle.manifest != lease.message.problem ||
               (lease.worker_id.empty() && elapsed_since(lease.unclaimed_since) > max_unclaimed_time);
    });
    if (elapsed_since(alerted_at_) < heartbeat_interval / 2) return;
    alerted_at_ = Clock::now();
    service.set_alert("workers", join(cluster_warnings(service, status_locked()), "\n"));
}

std::map<std::string, long> RemoteScheduler::count_jobs_by_worker() const {
    std::map<std::string, long> held;
    for (const auto& [job, lease] : leases_) ++held[lease.worker_id];
    return held;
}

std::map<std::string, RemoteScheduler::Capacity> RemoteScheduler::capacity_by_group() const {
    std::map<std::string, Capacity> capacities;
    std::map<std::string, long> held = count_jobs_by_worker();
    for (const auto& [worker, one] : registry_.workers()) {
        const unsigned cores = one.heartbeat.machine.cores;
        if (one.heartbeat.stage != WorkerStage::ready ||
            std::cmp_greater_equal(held[worker], engine::max_active_jobs(cores)))
            continue;
        capacities[one.group].on_free_cores += std::max(cores - held[worker], 0L);
        capacities[one.group].total += std::max(cores - held[worker], 1L);
    }
    for (const auto& [job, lease] : leases_) {
        if (!lease.worker_id.empty()) continue;
        --capacities[lease.group].on_free_cores;
        --capacities[lease.group].total;
    }
    return capacities;
}

bool RemoteScheduler::has_idle_peer(const WorkerInfo& member) const {
    std::map<std::string, long> held = count_jobs_by_worker();
    const auto has_free_core = [&](const WorkerInfo& worker) {
        return held[worker.heartbeat.worker_id] < worker.heartbeat.machine.cores;
    };
    return !has_free_core(member) && std::ranges::any_of(registry_.workers(), [&](const auto& named) {
        const WorkerInfo& other = named.second;
        return other.group == member.group && other.heartbeat.stage == WorkerStage::ready && has_free_core(other);
    });
}

RemoteScheduler::Plan RemoteScheduler::plan() {
    const std::lock_guard lock(mutex_);
    const auto service = contest_.write();
    expire_leases(*service);
    std::map<std::string, Capacity> capacities = capacity_by_group();
    requeue_if(*service, [&](const Lease& lease) {
        const bool is_surplus = lease.worker_id.empty() && capacities[lease.group].total < 0;
        capacities[lease.group].total += is_surplus ? 1 : 0;
        return is_surplus;
    });
    std::map<std::string, std::vector<const Heartbeat*>> groups;
    Plan result;
    for (const auto& [worker, one] : registry_.workers()) {
        result.groups.insert(one.group);
        if (one.heartbeat.stage == WorkerStage::ready) groups[one.group].push_back(&one.heartbeat);
    }
    for (const auto& [group, heartbeats] : groups) {
        Capacity& capacity = capacities[group];
        const auto can_judge = [&, &ready = heartbeats](const QueueEntry& ticket, const std::string& language,
                                                        const LoadedProblem& set) {
            if (contest_.waits_for_reload(ticket)) return false;
            if (capacity.on_free_cores <= 0 && !suits_busy_machine(ticket, service->in_progress(), true)) return false;
            return ready.front()->can_judge(language, set.bundle.manifest) &&
                   std::ranges::any_of(ready, [&](const Heartbeat* heartbeat) {
                       return may_try(heartbeat->worker_id, ticket, language, set.bundle.manifest);
                   });
        };
        for (; capacity.total > 0; --capacity.total, --capacity.on_free_cores) {
            std::optional<Job> job = service->take_job(can_judge);
            if (!job) break;
            const Content source = serialize_source(job->source);
            const JobMessage message{random_token().substr(0, 32), job->queue_entry.submission,
                                     job->problem->bundle.manifest, compute_digest(source)};
            leases_.emplace(message.job_id, Lease{std::move(*job), message, source, group});
            result.messages.emplace_back(group, message);
        }
    }
    return result;
}

void RemoteScheduler::set_stream_error(const std::string& trouble) {
    const std::lock_guard lock(mutex_);
    const auto service = contest_.write();
    has_stream_ = trouble.empty();
    if (has_stream_) registry_.rename_groups();
    service->set_alert("nats", has_stream_ ? "" : printable("Workers get no jobs for now: " + trouble + "."));
    expire_leases(*service);
    requeue_if(*service, [](const Lease& lease) { return lease.worker_id.empty(); });
}

void RemoteScheduler::set_local_machine(Machine machine) {
    const std::lock_guard lock(mutex_);
    local_machine_ = std::move(machine);
}

ClusterStatus RemoteScheduler::status() {
    const std::lock_guard lock(mutex_);
    return status_locked();
}

ClusterStatus RemoteScheduler::status_locked() const {
    std::map<std::string, std::vector<std::size_t>> held;
    for (const auto& [job, lease] : leases_) held[lease.worker_id].push_back(lease.message.submission);
    ClusterStatus status{has_stream_, local_machine_};
    for (const auto& [worker, one] : registry_.workers()) status.workers.push_back({one, held[worker]});
    std::ranges::stable_sort(status.workers, {}, [](const auto& one) { return one.info.heartbeat.machine.name; });
    return status;
}

}  // namespace xorjudge::contest
