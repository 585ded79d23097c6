// The jobs of the server's own judges, straight from the office, and the upkeep of the server's problems and cache.
#pragma once

#include "contest/judging/job_source.hpp"
#include "contest/server/workers/remote_scheduler.hpp"

namespace xorjudge::contest {

class LocalJobSource : public JobSource {
public:
    // Unless it `judges`, it gives out nothing, and the panel only does the upkeep. There may be no exchange.
    LocalJobSource(SharedContest& contest, engine::Engine& engine, bool is_judging, RemoteScheduler* scheduler);

    std::optional<Job> take(bool has_free_core) override;
    // A job is judged again if its problem has changed meanwhile, or if the judge failed at it fewer than three times.
    void report_result(const Job& job, const JudgeReport& report) override;
    std::size_t wait_for_activity(std::size_t seen_version, Duration timeout) override {
        return contest_.wait_for_change(seen_version, timeout);
    }
    void maintain() override;

private:
    void detect_languages();
    bool can_judge_language(const std::string& language) const;
    void check_compilers();
    bool needs_repair();
    void repair_cache();
    void forget_lost_problems();

    SharedContest& contest_;
    engine::Engine& engine_;
    bool is_judging_;
    RemoteScheduler* scheduler_;

    // These belong to the thread that calls maintain().
    Clock::time_point next_compiler_check_;
    Clock::time_point next_repair_;  // while a problem is lost

    std::mutex mutex_;                // taken before the hall's
    std::optional<Machine> machine_;  // only where there are workers to compare it with
    std::map<QueueEntry, int> fault_counts_;
    bool is_cache_suspect_ = false;  // no job is taken until it has been checked
    LoadedProblems lost_problems_;   // their files are gone, so their submissions wait
};

}  // namespace xorjudge::contest
