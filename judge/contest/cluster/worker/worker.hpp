// A worker's side of contest/cluster/protocol.hpp, as the docket of its panel. One thread checks in and keeps the jobs
// in hand alive; another pulls a job whenever the panel has room. Both wait out a server or a NATS that has gone away.
#pragma once

#include <condition_variable>
#include <deque>
#include <thread>

#include "contest/cluster/worker/worker_resources.hpp"
#include "contest/judging/job_source.hpp"

namespace xorjudge::contest {

class Worker : public JobSource {
public:
    // Called from any thread.
    struct Observer {
        std::function<void(const HeartbeatReply&, const WorkerResources&)> on_prepared;
        std::function<void(const std::string&)> on_message;
        std::function<void(std::exception_ptr)> on_fault;  // the server will not have this worker
    };

    // Throws UsageError, which says which of the two cannot be reached or refuses, and why.
    Worker(engine::Engine& engine, const WorkerConfig& config, const std::string& name, Observer observer);
    ~Worker() override;

    // Takes no more jobs. Says whether it is done: none is left in hand, or the server has given them up.
    bool drain();
    std::size_t judged() const { return judged_; }

    std::optional<Job> take(bool has_free_core) override;
    void report_result(const Job& job, const JudgeReport& report) override;
    std::size_t wait_for_activity(std::size_t seen, Duration timeout) override;
    void maintain() override;

private:
    struct ClaimedJob {
        JobMessage message;
        std::string ack_subject;
    };

    void send_heartbeat();
    void deregister();
    void heartbeat_loop();
    void pull_loop();
    void pull();
    void accept(nats::Connection& nats, const nats::Message& delivery);
    void start_job(const ClaimedJob& held);
    void ack(const std::string& job);
    void requeue(const JobMessage& message, const std::string& fault);
    void report_connection(const std::string& topic, const std::string& problem_text);
    void refresh_resources();
    bool needs_refresh() const;
    WorkerStage stage() const;
    void notify_changed();

    engine::Engine& engine_;
    nats::Address nats_address_;
    Observer observer_;
    ServerClient server_;
    Machine machine_;
    std::atomic<bool> is_stale_ = false;  // needs_stock(), for those who do not hold the mutex
    std::atomic<bool> is_draining_ = false;
    std::atomic<std::size_t> judged_ = 0;

    std::mutex mutex_;
    std::condition_variable changed_;
    std::size_t activity_ = 0;
    bool is_stopping_ = false;
    bool is_pulling_ = false;
    bool is_job_wanted_ = false;  // the panel has asked for one, and there was none
    std::shared_ptr<nats::Connection> nats_;
    HeartbeatReply reply_;
    Clock::time_point replied_at_;
    WorkerStage reported_stage_ = WorkerStage::preparing;
    WorkerResources resources_;
    std::size_t faults_ = 0;
    std::size_t faults_before_refresh_ = 0;
    Clock::time_point retry_at_;  // if the stock has a fault
    Duration retry_delay_{};
    std::map<std::string, ClaimedJob> claimed_jobs_;  // by job, which is also the lane of its ticket
    std::deque<Job> ready_jobs_;
    std::map<std::string, std::string> connection_errors_;

    std::jthread heartbeat_thread_;
    std::jthread pull_thread_;
};

}  // namespace xorjudge::contest
