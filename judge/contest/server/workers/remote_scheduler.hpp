// The server's side of contest/cluster/protocol.hpp.
#pragma once

#include "contest/server/service/shared_contest.hpp"
#include "contest/server/workers/cluster_status.hpp"
#include "contest/server/workers/explanation_leases.hpp"

namespace xorjudge::contest {

// The scheduler that gives jobs to remote workers. It owns the list of workers, and a lease for each job that has been
// sent out. It takes from the contest's queue only as many jobs as the workers can start soon, so that the queue
// decides the order of judging. It stores nothing: a job that was out when the server stopped is still pending in the
// log.
//
// Any thread may call it, but not while holding the contest's lock, which is taken after this object's mutex.
class RemoteScheduler {
public:
    RemoteScheduler(SharedContest& contest, std::string stream) : contest_(contest), stream_(std::move(stream)) {}
    const std::string& stream() const { return stream_; }
    const ProtocolTimeouts& timeouts() const { return timeouts_; }

    // The workers' requests.
    HeartbeatReply heartbeat(Heartbeat heartbeat, const std::string& address);
    void deregister(const std::string& worker);
    ClaimResult claim(const std::string& worker, const JobMessage& message);
    std::optional<Content> blob(const Digest& name);
    // Both of these end the job's lease. A requeue with an `error` counts as a failure of the worker.
    void report_result(const std::string& worker, const std::string& job, JudgeReport report);
    void requeue(const std::string& worker, const std::string& job, const std::optional<std::string>& error);
    std::optional<ExplanationLease> take_explanation(const std::string& worker);
    void report_explanation(const std::string& lease, const ExplanationResult& result);

    // What the NatsPublisher must do next.
    struct Plan {
        std::set<std::string> groups;                              // Each needs a consumer.
        std::vector<std::pair<std::string, JobMessage>> messages;  // Each is for one group.
    };
    // The publisher calls plan() or on_stream_lost() several times a second. Both also expire workers and leases.
    Plan plan();
    void on_stream_lost(const std::string& error);
    // There is a new, empty stream.
    void on_stream_ready();

    // Describes the server itself, if it judges too.
    void set_local_machine(Machine machine);

    ClusterStatus status();

private:
    // A job that has been sent to a group of workers.
    struct Lease {
        Job job;
        JobMessage message;
        Content source;
        std::string group;
        std::optional<std::string> worker_id;  // The worker that has claimed the job.
        std::optional<Time> claimed_at;
        Clock::time_point unclaimed_since = Clock::now();
    };
    // How many more jobs a group can be sent.
    struct Capacity {
        long on_free_cores = 0;
        long total = 0;  // This includes one job for each worker whose cores are all busy.
    };
    using LeaseIterator = std::map<std::string, Lease>::iterator;

    void expire_leases(ContestService& service);
    void requeue_unclaimed(ContestService& service);
    void requeue_if(ContestService& service, const std::function<bool(const Lease&)>& is_unwanted);
    std::map<std::string, std::vector<std::size_t>> submissions_by_worker() const;
    std::map<std::string, Capacity> capacity_by_group() const;
    bool has_idle_peer(const WorkerInfo& worker) const;
    bool may_try(const std::string& worker, const QueueEntry& entry, const std::string& language,
                 const Digest& manifest) const;
    bool retries_exhausted(const QueueEntry& entry) const;
    void finish(ContestService& service, LeaseIterator position, const JudgeReport& report);
    void fail_job(ContestService& service, LeaseIterator position);
    ClusterStatus status_locked() const;

    SharedContest& contest_;
    std::string stream_;
    const ProtocolTimeouts timeouts_ = read_protocol_timeouts();
    std::mutex mutex_;  // Guards the rest. The private methods are called with it held.
    WorkerRegistry registry_;
    std::optional<Machine> local_machine_;
    std::map<std::string, Lease> leases_;                                     // By job id.
    std::map<QueueEntry, std::multimap<std::string, std::string>> failures_;  // The errors, by worker.
    ExplanationLeases explanations_;
    bool has_stream_ = false;
    Clock::time_point expired_at_ = Clock::now();
    Clock::time_point alerted_at_;
};

}  // namespace xorjudge::contest
