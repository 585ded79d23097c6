// One machine's judging: it takes jobs from a docket, runs them on its cores, and hands in the reports.
//
// Threads:
//   intake       takes a job whenever has_room_for_job() says so, which is soon even if every core is busy
//   one a job    compiles it, judges its cases in order, and hands in the report
//   helpers      one fewer than the cores; they judge later cases on cores that no job wants
//   maintenance  calls Docket::maintain()
//
// A CorePool decides which of them run, and pauses the programs of the others.
#pragma once

#include <condition_variable>
#include <list>
#include <thread>

#include "contest/judging/job_source.hpp"
#include "engine/scheduling/core_pool.hpp"

namespace xorjudge::contest {

class JudgePool {
public:
    // The engine is the panel's alone from here on. `fail` hears of a fault that has ended all judging.
    JudgePool(JobSource& source, engine::Engine& engine, std::function<void(std::exception_ptr)> on_fault);
    JudgePool(const JudgePool&) = delete;
    JudgePool& operator=(const JudgePool&) = delete;
    // What is under way is dropped, and judged at the next start.
    ~JudgePool();

private:
    // A job that has been taken. The panel's mutex guards the counts.
    struct ActiveRun {
        ActiveRun(engine::Engine& engine, Job job, const std::atomic<bool>& is_stopping)
            : run(engine, std::move(job), is_stopping) {}

        JudgingRun run;
        std::shared_ptr<engine::JobUsage> account = std::make_shared<engine::JobUsage>();
        std::size_t cases = 0;  // none until it is compiled
        std::size_t cases_started = 0;
        std::size_t cases_finished = 0;
        unsigned helpers = 0;
        bool is_done = false;
    };
    struct JobThread {
        std::shared_ptr<ActiveRun> job;
        std::jthread thread;
    };

    std::jthread start_thread(std::function<void()> work);
    void intake_loop();
    void take_jobs();
    void judge(ActiveRun& job);
    void judge_cases(ActiveRun& job, engine::CoreClaim& claim);
    void report_result(const Job& job, const JudgeReport& report);
    void helper_loop();
    std::shared_ptr<ActiveRun> job_to_help();
    void maintenance_loop();

    JobSource& source_;
    engine::Engine& engine_;
    std::function<void(std::exception_ptr)> on_fault_;
    engine::CorePool core_pool_;
    std::atomic<bool> is_stopping_ = false;
    std::mutex intake_mutex_;  // taken before mutex_
    std::mutex mutex_;
    std::condition_variable changed_;
    std::list<JobThread> jobs_;  // changed only under both mutexes
    std::vector<std::jthread> threads_;
};

}  // namespace xorjudge::contest
