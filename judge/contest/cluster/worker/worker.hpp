// A worker's side of contest/cluster/protocol.hpp, as the docket of its panel. One thread checks in and keeps the jobs in hand
// alive; another pulls a job whenever the panel has room. Both wait out a server or a NATS that has gone away.
#pragma once

#include <condition_variable>
#include <deque>
#include <thread>

#include "contest/cluster/worker/worker_resources.hpp"
#include "contest/judging/job_source.hpp"

namespace xorjudge::contest {

class Worker : public Docket {
public:
    // Called from any thread.
    struct Events {
        std::function<void(const Briefing&, const Stock&)> stocked;
        std::function<void(const std::string&)> remarked;
        std::function<void(std::exception_ptr)> failed;  // the server will not have this worker
    };

    // Throws UsageError, which says which of the two cannot be reached or refuses, and why.
    Worker(Engine& engine, const Invitation& invitation, const std::string& name, Events events);
    ~Worker() override;

    // Takes no more jobs. Says whether it is done: none is left in hand, or the server has given them up.
    bool leave();
    std::size_t judged() const { return judged_; }

    std::optional<Job> take(bool has_free_core) override;
    void hand_in(const Job& job, const Report& report) override;
    std::size_t await_activity(std::size_t seen, Duration patience) override;
    void maintain() override;

private:
    struct Held {
        Notice notice;
        std::string receipt;
    };

    void check_in();
    void check_out();
    void keep_in_touch();
    void keep_pulling();
    void pull();
    void accept(nats::Connection& nats, const nats::Delivery& delivery);
    void take_in_hand(const Held& held);
    void let_go(const std::string& job);
    void give_back(const Notice& notice, const std::string& fault);
    void note(const std::string& topic, const std::string& trouble);
    void restock();
    bool needs_stock() const;
    Stage stage() const;
    void stir();

    Engine& engine_;
    nats::Address nats_address_;
    Events events_;
    WorkLine line_;
    Machine machine_;
    std::atomic<bool> is_stale_ = false;  // needs_stock(), for those who do not hold the mutex
    std::atomic<bool> is_leaving_ = false;
    std::atomic<std::size_t> judged_ = 0;

    std::mutex mutex_;
    std::condition_variable changed_;
    std::size_t activity_ = 0;
    bool is_stopping_ = false;
    bool is_pulling_ = false;
    bool is_job_wanted_ = false;  // the panel has asked for one, and there was none
    std::shared_ptr<nats::Connection> nats_;
    Briefing briefing_;
    Clock::time_point briefed_at_;
    Stage told_stage_ = Stage::preparing;
    Stock stock_;
    std::size_t faults_ = 0;
    std::size_t faults_before_stock_ = 0;
    Clock::time_point restocks_at_;  // if the stock has a fault
    Duration restocking_pause_{};
    std::map<std::string, Held> in_hand_;  // by job, which is also the lane of its ticket
    std::deque<Job> untaken_;
    std::map<std::string, std::string> troubles_;

    std::jthread toucher_;
    std::jthread puller_;
};

}  // namespace xorjudge::contest
