// A worker's side of contest/cluster/protocol.hpp.
#pragma once

#include <condition_variable>
#include <deque>
#include <thread>

#include "contest/cluster/worker/worker_resources.hpp"
#include "contest/judging/job_source.hpp"

namespace xorjudge::contest {

// The JobSource of a worker's JudgePool. It owns the connections to the server and to NATS, and two threads. The
// heartbeat thread reports to the server, and keeps the claimed jobs alive in NATS. The pull thread claims a job
// whenever the pool has room for one. Both keep trying while the server or NATS is unreachable.
class Worker : public JobSource {
public:
    // These are called on any thread.
    struct Observer {
        ResourceLoader::OnPrepared on_prepared;
        std::function<void(const std::string&)> on_message;
        std::function<void(std::exception_ptr)> on_fault;  // The worker must stop, as when the server rejects it.
    };

    // Throws UsageError if the server or NATS rejects this worker. It also throws if one of them is unreachable, unless
    // `has_connected_before` says that these addresses are known to be right.
    Worker(engine::Engine& engine, const WorkerConfig& config, const std::string& name, bool has_connected_before,
           Observer observer);
    ~Worker() override;

    // Stops taking jobs. Returns whether the worker may exit: it has no jobs left, or the server counts it as dead.
    bool drain();
    std::size_t judged() const { return judged_; }

    std::optional<Job> take(bool has_free_core) override;
    void report_result(const Job& job, const JudgeReport& report) override;
    std::size_t wait_for_activity(std::size_t seen, Duration timeout) override;
    void maintain() override;
    // These two are in worker_explanations.cpp.
    std::optional<ExplanationJob> take_explanation() override;
    void report_explanation(const ExplanationJob& job, const ExplanationResult& result) override;

private:
    struct ClaimedJob {
        JobMessage message;
        std::string ack_subject;
    };

    // Call these without holding mutex_.
    void heartbeat_loop();
    void send_heartbeat();
    void deregister();
    void pull_loop();
    void pull();
    void accept(nats::Connection& nats, const nats::Message& delivery);
    void start_job(const ClaimedJob& claimed);
    void ack(const std::string& job_id);
    void requeue(const JobMessage& message, const std::optional<std::string>& error = {});
    void report_connection(const std::string& peer, const std::optional<std::string>& error);
    ExplanationJob download_explanation(const ExplanationLease& lease);
    // Call these while holding it.
    WorkerStage stage();
    void notify_changed();

    engine::Engine& engine_;
    nats::Address nats_address_;
    Observer observer_;
    ServerClient server_;
    ResourceLoader resources_;
    Machine machine_;
    std::atomic<bool> is_draining_ = false;
    std::atomic<std::size_t> judged_ = 0;

    std::mutex mutex_;  // Guards the rest. It is never held during a request to the server or to NATS.
    std::condition_variable changed_;
    std::size_t activity_ = 0;
    bool is_stopping_ = false;
    bool is_pulling_ = false;
    bool is_job_wanted_ = false;              // The pool has asked for a job, and there was none.
    std::shared_ptr<nats::Connection> nats_;  // Null while NATS is unreachable.
    HeartbeatReply reply_;
    Clock::time_point replied_at_;
    WorkerStage reported_stage_ = WorkerStage::preparing;
    std::map<std::string, ClaimedJob> claimed_jobs_;  // By id, from the claim until the acknowledgement.
    std::deque<Job> ready_jobs_;                      // Claimed and downloaded, but not yet taken by the pool.
    std::set<std::string> explanation_leases_;
    std::set<std::string> unreachable_peers_;

    std::jthread heartbeat_thread_;
    std::jthread pull_thread_;
};

}  // namespace xorjudge::contest
