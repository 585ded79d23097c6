// The server's side of contest/cluster/protocol.hpp: which jobs are out, and with whom. It takes from the office's
// queue only as many as workers can start soon, so the order of judging stays the queue's. It stores nothing: what was
// out when the server ended is still pending in the log.
//
// Safe to use from many threads, none of which may be visiting the hall.
#pragma once

#include "contest/server/service/shared_contest.hpp"
#include "contest/server/workers/cluster_status.hpp"

namespace xorjudge::contest {

class RemoteScheduler {
public:
    RemoteScheduler(SharedContest& contest, std::string stream) : contest_(contest), stream_(std::move(stream)) {}
    const std::string& stream() const { return stream_; }

    // For workers.
    HeartbeatReply heartbeat(Heartbeat heartbeat, const std::string& address);
    void deregister(const std::string& worker);
    ClaimResult claim(const std::string& worker, const JobMessage& message);
    std::optional<Content> blob(const Digest& name);
    // Once either of these has returned, the job is over. With no `fault`, the worker is not to blame.
    void report_result(const std::string& worker, const std::string& job, JudgeReport report);
    void requeue(const std::string& worker, const std::string& job, const std::string& fault);

    // For the courier, which calls one or the other several times a second.
    struct Plan {
        std::set<std::string> groups;
        std::vector<std::pair<std::string, JobMessage>> messages;  // each for a crew
    };
    Plan plan();
    // The stream is lost, with all that was in it. An empty `trouble` means that there is a new one.
    void set_stream_error(const std::string& trouble);

    // The server itself, if it judges too.
    void set_local_machine(Machine machine);

    ClusterStatus status();

private:
    struct Lease {
        Job job;
        JobMessage message;
        Content source;
        std::string group;
        std::string worker_id;  // empty until it is claimed
        Time claimed_at{};
        Clock::time_point unclaimed_since = Clock::now();
    };
    // How many more jobs a crew can be sent.
    struct Capacity {
        long on_free_cores = 0;
        long total = 0;  // with one for each worker whose cores are busy
    };
    using LeaseIterator = std::map<std::string, Lease>::iterator;

    void expire_leases(ContestService& service);
    void on_worker_lost(const WorkerInfo& member);
    void requeue_if(ContestService& service, const std::function<bool(const Lease&)>& is_unwanted);
    std::map<std::string, long> count_jobs_by_worker() const;
    std::map<std::string, Capacity> capacity_by_group() const;
    bool has_idle_peer(const WorkerInfo& member) const;
    bool may_try(const std::string& worker, const QueueEntry& ticket, const std::string& language,
                 const Digest& manifest) const;
    bool retries_exhausted(const QueueEntry& ticket) const;
    void finish(ContestService& service, LeaseIterator position, const JudgeReport& report);
    void fail_job(ContestService& service, LeaseIterator position);
    ClusterStatus status_locked() const;

    SharedContest& contest_;
    std::string stream_;
    std::mutex mutex_;
    WorkerRegistry registry_;
    std::optional<Machine> local_machine_;
    std::map<std::string, Lease> leases_;                                     // by job
    std::map<QueueEntry, std::multimap<std::string, std::string>> failures_;  // what went wrong, by worker
    bool has_stream_ = false;
    Clock::time_point expired_at_ = Clock::now();
    Clock::time_point alerted_at_;
};

}  // namespace xorjudge::contest
