// Connects the server's own judge pool to the contest.
#pragma once

#include "contest/judging/job_source.hpp"
#include "contest/server/booklet_store.hpp"
#include "contest/server/language_checker.hpp"
#include "contest/server/problem_checker.hpp"
#include "contest/server/workers/remote_scheduler.hpp"

namespace xorjudge::contest {

// The JobSource of the server's own JudgePool. It takes jobs directly from the contest's queue. In maintain(), it also
// reloads the contest and fits time limits when the jury asks, checks the compilers, and prepares problems again if
// their files were deleted from the cache. The judge pool's threads use it.
class LocalJobSource : public JobSource {
public:
    // Without `is_judging`, it gives out no jobs and only does maintenance. `scheduler` is null if there are no
    // workers, and `checker` if the problems are not to be checked.
    LocalJobSource(SharedContest& contest, engine::Engine& engine, bool is_judging, RemoteScheduler* scheduler,
                   BookletStore& booklets, LanguageChecker& language_checker, ProblemChecker* checker);

    std::optional<Job> take(bool has_free_core) override;
    // A job is judged again if its problem has changed meanwhile, or after its first two internal errors.
    void report_result(const Job& job, const JudgeReport& report) override;
    std::size_t wait_for_activity(std::size_t seen_version, Duration timeout) override {
        return contest_.wait_for_change(seen_version, timeout);
    }
    void maintain() override;
    std::function<void()> take_background_work() override { return booklets_.take_work(engine_); }
    std::function<void()> take_idle_work() override;
    std::optional<ExplanationJob> take_explanation() override;
    void report_explanation(const ExplanationJob& job, const ExplanationResult& result) override;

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
    BookletStore& booklets_;
    LanguageChecker& language_checker_;
    ProblemChecker* checker_;
    double speed_ = 0;  // Of this machine. It is measured only if there may be workers.

    // Only the thread that calls maintain() uses these.
    Clock::time_point next_compiler_check_;
    Clock::time_point next_repair_;  // Used while a problem is lost.

    // This guards the members below. It is taken before the contest's lock. Only maintain() changes machine_.
    std::mutex mutex_;
    std::optional<Machine> machine_;  // Set only if there are workers to compare it with.
    std::map<QueueEntry, int> fault_counts_;
    bool is_cache_suspect_ = false;  // No job is taken until the cache has been checked.
    LoadedProblems lost_problems_;   // Their files were deleted, so their submissions wait.
};

}  // namespace xorjudge::contest
