// The threads that judge on one machine, which is the server or a worker.
#pragma once

#include <condition_variable>
#include <list>
#include <thread>

#include "contest/judging/job_runner.hpp"
#include "contest/judging/job_source.hpp"
#include "engine/scheduling/core_pool.hpp"

namespace xorjudge::contest {

// A pool of threads that takes jobs from a JobSource, runs them on this machine's cores, and reports the results. It
// owns these threads:
//
//   intake         Takes a job whenever has_room_for_job() allows it, which is soon even if every core is busy.
//   one per job    Compiles the program, judges the test cases in order, and reports the result.
//   helpers        One fewer than the cores. They judge later test cases on cores that no job needs.
//   maintenance    Calls JobSource::maintain().
//   background     Does what JobSource::take_background_work() gives.
//   idle           Half as many as the cores. They do what JobSource::take_idle_work() gives.
//   explanation    As many again. Each explains one failure at a time, on a core that no job needs.
//
// A CorePool decides which of them run, and pauses the programs of the others.
class JudgePool {
public:
    // From now on only the pool may use the engine. `on_fault` is called, on any thread, if an error stops the judging.
    JudgePool(JobSource& source, engine::Engine& engine, std::function<void(std::exception_ptr)> on_fault);
    JudgePool(const JudgePool&) = delete;
    JudgePool& operator=(const JudgePool&) = delete;
    // Jobs in progress are dropped. They are judged again after the next start.
    ~JudgePool();

private:
    // A job that has been taken. mutex_ guards its counters and `is_done`.
    struct ActiveJob {
        ActiveJob(engine::Engine& engine, Job job, const std::atomic<bool>& is_stopping)
            : run(engine, std::move(job), is_stopping) {}

        JobRunner run;
        std::shared_ptr<engine::JobUsage> usage = std::make_shared<engine::JobUsage>();
        std::size_t cases = 0;  // 0 until the program is compiled.
        std::size_t cases_started = 0;
        std::size_t cases_finished = 0;
        unsigned helpers = 0;
        bool is_done = false;
    };
    struct JobThread {
        std::shared_ptr<ActiveJob> job;
        std::jthread thread;
    };

    std::jthread start_thread(std::function<void()> work);
    void intake_loop();
    void take_jobs();
    void judge(ActiveJob& job);
    void judge_cases(ActiveJob& job, engine::CoreClaim& claim);
    void report_result(const Job& job, const JudgeReport& report);
    void helper_loop();
    std::shared_ptr<ActiveJob> job_to_help();
    void maintenance_loop();
    void idle_loop();
    void explanation_loop();
    bool has_free_core();
    void explain(const ExplanationJob& job);
    void prepare_on_core(const std::shared_ptr<engine::JobUsage>& usage, const std::function<void()>& work);

    JobSource& source_;
    engine::Engine& engine_;
    std::function<void(std::exception_ptr)> on_fault_;
    engine::CorePool core_pool_;
    std::atomic<bool> is_stopping_ = false;
    std::mutex intake_mutex_;  // Held while asking the source for jobs. Taken before mutex_.
    std::mutex mutex_;
    std::condition_variable changed_;
    std::list<JobThread> jobs_;  // Changed only while both mutexes are held.
    std::vector<std::jthread> threads_;
};

}  // namespace xorjudge::contest
