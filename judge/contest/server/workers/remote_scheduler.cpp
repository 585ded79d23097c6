#include "contest/server/workers/remote_scheduler.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/secrets.hpp"
#include "contest/judging/problem_bundle.hpp"
#include "engine/scheduling/core_policy.hpp"

namespace xorjudge::contest {
namespace {

constexpr std::size_t max_failures = 3;
// For this long a job is kept for a worker with a free core, if there is one.
constexpr Duration idle_worker_priority_time = std::chrono::milliseconds(500);

}  // namespace

HeartbeatReply RemoteScheduler::heartbeat(Heartbeat heartbeat, const std::string& address) {
    const std::lock_guard lock(mutex_);
    const std::string worker = heartbeat.worker_id;
    explanations_.renew(heartbeat);
    if (registry_.update(std::move(heartbeat), address)) contest_.write()->notify_changed();
    const auto service = contest_.read();
    const ContestState& state = service->state();
    HeartbeatReply reply{
        .contest = state.rules.name,
        .stream = stream_,
        .consumer = registry_.find(worker)->group,
        .timeouts = timeouts_,
        .has_explanations = ExplanationLeases::has_work_for(*service, registry_.find(worker)->heartbeat)};
    for (const ContestLanguage& language : state.languages) reply.languages.push_back(language.id);
    for (const ContestProblem& problem : state.problems)
        reply.problems[problem.id] = service->problem(problem.id)->bundle.manifest;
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
        !may_try(worker, lease.job.queue_entry, lease.job.request.source.language, message.problem) ||
        (lease.worker_id && lease.worker_id != worker))
        return ClaimResult::later;
    if (!lease.worker_id && elapsed_since(lease.unclaimed_since) < idle_worker_priority_time &&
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
    if (auto content = explanations_.blob(name)) return content;
    const auto service = contest_.read();
    for (const ContestProblem& problem : service->state().problems) {
        const auto& blobs = service->problem(problem.id)->bundle.blobs;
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
    add_job_fields(position->second.job, position->second.claimed_at.value_or(wall_clock()), report.result);
    WorkerInfo* info = registry_.find(worker);
    if (info != nullptr) report.worker = info->heartbeat.machine.name;
    finish(*contest_.write(), position, report);
    if (info != nullptr) ++info->judged;
}

void RemoteScheduler::requeue(const std::string& worker, const std::string& job,
                              const std::optional<std::string>& error) {
    const std::lock_guard lock(mutex_);
    const auto position = leases_.find(job);
    if (position == leases_.end()) return;
    const auto service = contest_.write();
    if (WorkerInfo* info = registry_.find(worker); info != nullptr && error) {
        ++info->failed;
        failures_[position->second.job.queue_entry].emplace(
            worker, info->heartbeat.machine.name + ": " + truncate_text(*error, 2000));
        if (retries_exhausted(position->second.job.queue_entry)) return fail_job(*service, position);
    }
    requeue_if(*service, [&](const Lease& lease) { return lease.message.job_id == job; });
}

std::optional<ExplanationLease> RemoteScheduler::take_explanation(const std::string& worker) {
    const std::lock_guard lock(mutex_);
    const WorkerInfo* info = registry_.find(worker);
    return info != nullptr ? explanations_.take(*contest_.write(), info->heartbeat) : std::nullopt;
}

void RemoteScheduler::report_explanation(const std::string& lease, const ExplanationResult& result) {
    const std::lock_guard lock(mutex_);
    explanations_.finish(*contest_.write(), lease, result);
}

// A worker that has failed at a job gets it again only if no other machine can judge it.
bool RemoteScheduler::may_try(const std::string& worker, const QueueEntry& entry, const std::string& language,
                              const Digest& manifest) const {
    const auto failed = failures_.find(entry);
    if (failed == failures_.end() || !failed->second.contains(worker)) return true;
    const auto is_better = [&](const auto& other) {
        const Heartbeat& heartbeat = other.second.heartbeat;
        return heartbeat.stage == WorkerStage::ready && heartbeat.can_judge(language, manifest) &&
               !failed->second.contains(heartbeat.worker_id);
    };
    return !(local_machine_ && local_machine_->languages.contains(language)) &&
           std::ranges::none_of(registry_.workers(), is_better);
}

bool RemoteScheduler::retries_exhausted(const QueueEntry& entry) const {
    return failures_.contains(entry) && failures_.at(entry).size() >= max_failures;
}

void RemoteScheduler::fail_job(ContestService& service, LeaseIterator position) {
    const auto& failures = failures_.at(position->second.job.queue_entry);
    std::string reason = fmt::format("the workers failed to judge this {} times", failures.size());
    for (const auto& [worker, error] : failures) reason.append("\n").append(error);
    finish(service, position, internal_error_report(position->second.job, reason, wall_clock()));
}

void RemoteScheduler::requeue_if(ContestService& service, const std::function<bool(const Lease&)>& is_unwanted) {
    std::erase_if(leases_, [&](const auto& entry) {
        if (!is_unwanted(entry.second)) return false;
        service.requeue(entry.second.job.queue_entry);
        return true;
    });
}

void RemoteScheduler::expire_leases(ContestService& service) {
    const Duration interval = timeouts_.heartbeat_interval();
    // Time during which the server itself was stopped does not count against the workers.
    const Duration passed = std::min(elapsed_since(std::exchange(expired_at_, Clock::now())), interval);
    explanations_.expire(service, passed, timeouts_.worker_timeout());
    for (const WorkerInfo& dead : registry_.expire_workers(passed, timeouts_.worker_timeout())) {
        const std::string& worker = dead.heartbeat.worker_id;
        for (auto& [job, lease] : leases_) {
            if (lease.worker_id != worker) continue;
            failures_[lease.job.queue_entry].emplace(worker, dead.heartbeat.machine.name + ": it stopped responding");
            lease.worker_id.reset();
            lease.unclaimed_since = Clock::now();
        }
        service.notify_changed();
    }
    for (auto next = leases_.begin(); next != leases_.end();) {
        const auto position = next++;
        try {
            if (retries_exhausted(position->second.job.queue_entry)) fail_job(service, position);
        } catch (const InternalError&) {
            break;  // The disk is full. The jury has an alert, and this is tried again later.
        }
    }
    // By this time NATS should have delivered a message twice, so the message counts as lost.
    const Duration unclaimed_timeout = timeouts_.redelivery_time() + 2 * interval;
    requeue_if(service, [&](const Lease& lease) {
        const auto current = service.problem(lease.job.problem->info.id);
        return !current || current->bundle.manifest != lease.message.problem ||
               (!lease.worker_id && elapsed_since(lease.unclaimed_since) > unclaimed_timeout);
    });
    if (elapsed_since(alerted_at_) < interval / 2) return;
    alerted_at_ = Clock::now();
    service.set_alert("workers", join(cluster_warnings(service, status_locked()), "\n"));
}

std::map<std::string, std::vector<std::size_t>> RemoteScheduler::submissions_by_worker() const {
    std::map<std::string, std::vector<std::size_t>> jobs;
    for (const auto& [job, lease] : leases_) {
        if (lease.worker_id) jobs[*lease.worker_id].push_back(lease.message.submission);
    }
    return jobs;
}

std::map<std::string, RemoteScheduler::Capacity> RemoteScheduler::capacity_by_group() const {
    std::map<std::string, Capacity> capacities;
    auto jobs = submissions_by_worker();
    for (const auto& [worker, info] : registry_.workers()) {
        const unsigned cores = info.heartbeat.machine.cores;
        if (info.heartbeat.stage != WorkerStage::ready || jobs[worker].size() >= engine::max_active_jobs(cores))
            continue;
        const long free_cores = cores - std::ssize(jobs[worker]);
        capacities[info.group].on_free_cores += std::max(free_cores, 0L);
        capacities[info.group].total += std::max(free_cores, 1L);
    }
    for (const auto& [job, lease] : leases_) {
        if (lease.worker_id) continue;
        --capacities[lease.group].on_free_cores;
        --capacities[lease.group].total;
    }
    return capacities;
}

bool RemoteScheduler::has_idle_peer(const WorkerInfo& info) const {
    auto jobs = submissions_by_worker();
    const auto has_free_core = [&](const WorkerInfo& worker) {
        return jobs[worker.heartbeat.worker_id].size() < worker.heartbeat.machine.cores;
    };
    return !has_free_core(info) && std::ranges::any_of(registry_.workers(), [&](const auto& named) {
        const WorkerInfo& other = named.second;
        return other.group == info.group && other.heartbeat.stage == WorkerStage::ready && has_free_core(other);
    });
}

RemoteScheduler::Plan RemoteScheduler::plan() {
    const std::lock_guard lock(mutex_);
    const auto service = contest_.write();
    expire_leases(*service);
    std::map<std::string, Capacity> capacities = capacity_by_group();
    requeue_if(*service, [&](const Lease& lease) {
        const bool is_surplus = !lease.worker_id && capacities[lease.group].total < 0;
        capacities[lease.group].total += is_surplus ? 1 : 0;
        return is_surplus;
    });
    std::map<std::string, std::vector<const Heartbeat*>> groups;
    Plan result;
    for (const auto& [worker, info] : registry_.workers()) {
        result.groups.insert(info.group);
        if (info.heartbeat.stage == WorkerStage::ready) groups[info.group].push_back(&info.heartbeat);
    }
    for (const auto& [group, heartbeats] : groups) {
        Capacity& capacity = capacities[group];
        const auto can_judge = [&, &ready = heartbeats](const QueueEntry& entry, const std::string& language,
                                                        const LoadedProblem& problem) {
            if (capacity.on_free_cores <= 0 && !should_take_when_busy(entry, service->in_progress(), true))
                return false;
            return ready.front()->can_judge(language, problem.bundle.manifest) &&
                   std::ranges::any_of(ready, [&](const Heartbeat* heartbeat) {
                       return may_try(heartbeat->worker_id, entry, language, problem.bundle.manifest);
                   });
        };
        for (; capacity.total > 0; --capacity.total, --capacity.on_free_cores) {
            std::optional<Job> job = service->take_job(can_judge);
            if (!job) break;
            const Content source = serialize_request(job->request);
            const JobMessage message{.job_id = random_token().substr(0, 32),
                                     .kind = job->queue_entry.kind,
                                     .submission = job->queue_entry.submission,
                                     .problem = job->problem->bundle.manifest,
                                     .source = compute_digest(source)};
            leases_.emplace(message.job_id, Lease{std::move(*job), message, source, group});
            result.messages.emplace_back(group, message);
        }
    }
    return result;
}

// The messages of unclaimed jobs were in the old stream, so they are gone.
void RemoteScheduler::requeue_unclaimed(ContestService& service) {
    expire_leases(service);
    requeue_if(service, [](const Lease& lease) { return !lease.worker_id; });
}

void RemoteScheduler::on_stream_lost(const std::string& error) {
    const std::lock_guard lock(mutex_);
    const auto service = contest_.write();
    has_stream_ = false;
    service->set_alert("nats", printable("Workers get no jobs for now: " + error + "."));
    requeue_unclaimed(*service);
}

void RemoteScheduler::on_stream_ready() {
    const std::lock_guard lock(mutex_);
    const auto service = contest_.write();
    has_stream_ = true;
    registry_.rename_groups();
    service->set_alert("nats", {});
    requeue_unclaimed(*service);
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
    auto jobs = submissions_by_worker();
    ClusterStatus status{has_stream_, local_machine_};
    for (const auto& [worker, info] : registry_.workers()) status.workers.push_back({info, jobs[worker]});
    std::ranges::stable_sort(status.workers, {}, [](const auto& worker) { return worker.info.heartbeat.machine.name; });
    return status;
}

}  // namespace xorjudge::contest
