#include "contest/server/local_job_source.hpp"

#include <algorithm>

#include "contest/server/service/loading.hpp"

namespace xorjudge::contest {
namespace {

constexpr int max_faults_per_job = 3;
constexpr Duration retry_interval = std::chrono::seconds(5);

}  // namespace

LocalJobSource::LocalJobSource(SharedContest& contest, engine::Engine& engine, bool is_judging,
                               RemoteScheduler* scheduler, BookletStore& booklets, LanguageChecker& language_checker,
                               ProblemChecker* checker)
    : contest_(contest),
      engine_(engine),
      is_judging_(is_judging),
      scheduler_(scheduler),
      booklets_(booklets),
      language_checker_(language_checker),
      checker_(checker) {
    if (scheduler == nullptr) return;
    const Machine machine = measure_machine(engine, "the server");
    speed_ = machine.speed;
    if (is_judging) machine_ = machine;
    detect_languages();
}

void LocalJobSource::detect_languages() {
    if (!machine_) return;
    Strings wanted;
    for (const auto service = contest_.read(); const ContestLanguage& language : service->state().languages)
        wanted.push_back(language.id);
    auto working = find_working_languages(engine_, wanted);
    const std::lock_guard lock(mutex_);
    machine_->languages = std::move(working);
    scheduler_->set_local_machine(*machine_);
}

bool LocalJobSource::can_judge_language(const std::string& language) const {
    return is_judging_ && (!machine_ || machine_->languages.contains(language));
}

std::optional<Job> LocalJobSource::take(bool has_free_core) {
    const std::lock_guard lock(mutex_);
    if (!is_judging_ || is_cache_suspect_) return std::nullopt;
    const auto service = contest_.write();
    return service->take_job([&](const QueueEntry& entry, const std::string& language, const LoadedProblem& problem) {
        return can_judge_language(language) && !lost_problems_.contains(problem.info.id) &&

               (has_free_core || should_take_when_busy(entry, service->in_progress(), scheduler_ != nullptr));
    });
}

void LocalJobSource::report_result(const Job& job, const JudgeReport& report) {
    const std::lock_guard lock(mutex_);
    const auto service = contest_.write();
    const auto current = service->problem(job.problem->info.id);
    const std::string& language = job.request.source.language;
    if (!current || current->version(language) != job.problem->version(language))
        return service->requeue(job.queue_entry);
    if (report.is_internal_error && ++fault_counts_[job.queue_entry] < max_faults_per_job) {
        is_cache_suspect_ = true;
        return service->requeue(job.queue_entry);
    }
    service->report_result(job.queue_entry, report);
    fault_counts_.erase(job.queue_entry);
}

void LocalJobSource::maintain() {
    if (needs_repair()) {
        repair_cache();
        check_compilers();
    }
    if (contest_.read()->reload_requests() > 0) {
        reload_contest(contest_, engine_);
        language_checker_.forget();
        forget_lost_problems();
        check_compilers();
    }
    if (!contest_.read()->fit_requests().empty()) {
        fit_time_limits(contest_, engine_);
        forget_lost_problems();
    }
    if (Clock::now() >= next_compiler_check_) check_compilers();
    try {
        if (language_checker_.check_requested(engine_)) contest_.write()->notify_changed();
        engine_.cache.trim_unused();
    } catch (const std::runtime_error&) {
        return;  // Files were deleted meanwhile. The next call finds that out.
    }
}

std::function<void()> LocalJobSource::take_idle_work() {
    if (checker_ == nullptr) return {};
    return checker_->take_work(scheduler_ != nullptr ? compare_speeds(scheduler_->status().machines(), speed_)
                                                     : JudgingSpeeds{});
}

std::optional<ExplanationJob> LocalJobSource::take_explanation() {
    const std::lock_guard lock(mutex_);
    const auto can_explain = [&](const std::string& language, const LoadedProblem& problem) {
        return can_judge_language(language) && !lost_problems_.contains(problem.info.id);
    };
    if (!is_judging_ || is_cache_suspect_ || !contest_.read()->has_waiting_explanation(can_explain))
        return std::nullopt;
    return contest_.write()->take_explanation(can_explain);
}

void LocalJobSource::report_explanation(const ExplanationJob& job, const ExplanationResult& result) {
    contest_.write()->finish_explanation(job.submission, result);
}

// While this says true, no job is taken.
bool LocalJobSource::needs_repair() {
    const std::lock_guard lock(mutex_);
    const bool has_failed = std::exchange(is_cache_suspect_, false);
    if (!lost_problems_.empty()) {
        is_cache_suspect_ = has_failed || contest_.read()->reload_requests() > 0 || Clock::now() >= next_repair_;
    } else {
        is_cache_suspect_ = engine_.cache.was_deleted() || (has_failed && engine_.cache.has_lost_files());
    }
    return is_cache_suspect_;
}

// A failure becomes an alert, and the check is repeated a few seconds later.
void LocalJobSource::check_compilers() {
    std::string error_text;
    try {
        detect_languages();
        const bool offers_cpp = std::ranges::count(contest_.read()->state().languages, "cpp", &ContestLanguage::id) > 0;
        if (offers_cpp && can_judge_language("cpp")) warm_up_cpp_compiler(engine_);
    } catch (const std::runtime_error& error) {
        error_text = printable(error.what());
    }
    next_compiler_check_ = error_text.empty() ? Clock::time_point::max() : Clock::now() + retry_interval;
    contest_.write()->set_alert("compiler", error_text);
}

void LocalJobSource::repair_cache() {
    LoadedProblems lost;
    Strings reasons;
    const std::vector<ContestProblem> problems = contest_.read()->state().problems;
    const auto generation = engine_.cache.next_generation();
    for (const ContestProblem& problem : problems) {
        try {
            engine_.cache.require_writable();
            prepare_problem_again(contest_, engine_, problem);
        } catch (const std::exception& error) {
            lost[problem.id] = contest_.read()->problem(problem.id);
            reasons.push_back(problem.label + ": " + truncate_text(error.what(), 600));
        }
    }
    if (lost.empty()) engine_.cache.release_before(generation);
    const char* alert = "Files were deleted from the cache. These problems wait until they are prepared again:\n";
    next_repair_ = Clock::now() + retry_interval;
    const std::lock_guard lock(mutex_);
    is_cache_suspect_ = false;
    lost_problems_ = std::move(lost);
    contest_.write()->set_alert("cache", reasons.empty() ? "" : alert + printable(join(reasons, "\n")));
}

// A problem that a reload has replaced is no longer lost.
void LocalJobSource::forget_lost_problems() {
    const std::lock_guard lock(mutex_);
    const auto service = contest_.write();
    std::erase_if(lost_problems_, [&](const auto& lost) { return service->problem(lost.first) != lost.second; });
    if (lost_problems_.empty()) service->set_alert("cache", {});
}

}  // namespace xorjudge::contest
