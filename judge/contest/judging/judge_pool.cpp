#include "contest/judging/judge_pool.hpp"

#include <unistd.h>

#include <algorithm>

#include "contest/judging/explanation_runner.hpp"

namespace xorjudge::contest {
namespace {

constexpr Duration polling_interval = std::chrono::milliseconds(50);

// 2 GiB for each core, but at most a quarter of the machine's memory.
Bytes memory_for_paused_programs(unsigned cores) {
    const auto physical = static_cast<std::uint64_t>(::sysconf(_SC_PHYS_PAGES) * ::sysconf(_SC_PAGESIZE));
    return std::min(mib(2048 * std::uint64_t{cores}), Bytes{physical / 4});
}

}  // namespace

JudgePool::JudgePool(JobSource& source, engine::Engine& engine, std::function<void(std::exception_ptr)> on_fault)
    : source_(source),
      engine_(engine),
      on_fault_(std::move(on_fault)),
      core_pool_(engine.jobs.thread_count(), memory_for_paused_programs(engine.jobs.thread_count())) {
    threads_.push_back(start_thread([this] { maintenance_loop(); }));
    threads_.push_back(start_thread([this] { intake_loop(); }));
    for (unsigned i = 1; i < engine.jobs.thread_count(); ++i)
        threads_.push_back(start_thread([this] { helper_loop(); }));
    for (unsigned i = 0; i < std::max(engine.jobs.thread_count() / 2, 1U); ++i) {
        threads_.push_back(start_thread([this] { idle_loop(); }));
        threads_.push_back(start_thread([this] { explanation_loop(); }));
    }
}

JudgePool::~JudgePool() {
    {
        const std::scoped_lock lock(intake_mutex_, mutex_);
        is_stopping_ = true;
        changed_.notify_all();
    }
    core_pool_.stop();
    threads_.clear();
    jobs_.clear();
    engine_.jobs.wrap_jobs({});
}

std::jthread JudgePool::start_thread(std::function<void()> work) {
    return std::jthread([this, work = std::move(work)] {
        try {
            work();
        } catch (const engine::PoolStopped&) {
            return;
        } catch (...) {
            on_fault_(std::current_exception());
        }
    });
}

void JudgePool::intake_loop() {
    for (std::size_t seen = 0; !is_stopping_; seen = source_.wait_for_activity(seen, polling_interval)) {
        take_jobs();
        std::list<JobThread> finished;  // These are joined after the locks are released.
        const std::scoped_lock lock(intake_mutex_, mutex_);
        for (auto next = jobs_.begin(); next != jobs_.end();) {
            const auto entry = next++;
            if (entry->job->is_done) finished.splice(finished.end(), jobs_, entry);
        }
    }
}

void JudgePool::take_jobs() {
    const unsigned cores = engine_.jobs.thread_count();
    const std::lock_guard intake(intake_mutex_);
    while (!is_stopping_) {
        std::vector<Duration> used;
        for (const std::lock_guard lock(mutex_); const JobThread& thread : jobs_) {
            if (!thread.job->is_done) used.push_back(core_pool_.read(*thread.job->usage).used);
        }
        if (!engine::has_room_for_job(used, cores)) return;
        std::optional<Job> taken = source_.take(used.size() < cores);
        if (!taken) return;
        const auto job = std::make_shared<ActiveJob>(engine_, std::move(*taken), is_stopping_);
        const std::lock_guard lock(mutex_);
        jobs_.push_back({job, start_thread([this, job] { judge(*job); })});
    }
}

void JudgePool::judge(ActiveJob& job) {
    {
        engine::CoreClaim claim(core_pool_, job.usage);
        claim.wait_turn();
        std::size_t cases = 0;
        claim.repeat_if_evicted([&] { cases = job.run.compile(); });
        {
            const std::lock_guard lock(mutex_);
            job.cases = cases;
            changed_.notify_all();
        }
        judge_cases(job, claim);
    }
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return job.cases_finished == job.cases || is_stopping_; });
    if (is_stopping_) return;
    lock.unlock();
    const engine::JobUsage usage = core_pool_.read(*job.usage);
    report_result(job.run.job(), job.run.finish(usage.used, usage.shutdown_signal != 0));
    lock.lock();
    job.is_done = true;
    lock.unlock();
    take_jobs();
}

void JudgePool::judge_cases(ActiveJob& job, engine::CoreClaim& claim) {
    for (std::unique_lock lock(mutex_); job.cases_started < job.cases;) {
        lock.unlock();
        claim.wait_turn();
        lock.lock();
        if (job.cases_started == job.cases) return;
        const std::size_t index = job.cases_started++;
        lock.unlock();
        claim.repeat_if_evicted([&] { job.run.judge(index); });
        lock.lock();
        if (++job.cases_finished == job.cases) changed_.notify_all();
    }
}

// A report is dropped at a shutdown, since the shutdown may have caused its verdict. On a full disk it waits for space.
void JudgePool::report_result(const Job& job, const JudgeReport& report) {
    const auto pause = [] { std::this_thread::sleep_for(std::chrono::milliseconds(500)); };
    // A shutdown signals every process, and this one may be the last to get the signal.
    if (report.may_be_interrupted) pause();
    while (!is_stopping_) {
        try {
            return source_.report_result(job, report);
        } catch (const InternalError&) {
            pause();
        }
    }
}

std::shared_ptr<JudgePool::ActiveJob> JudgePool::job_to_help() {
    for (std::unique_lock lock(mutex_); !is_stopping_; changed_.wait(lock)) {
        std::shared_ptr<ActiveJob> best;
        for (const JobThread& thread : jobs_) {
            const bool has_cases_left = thread.job->cases_started < thread.job->cases;
            if (has_cases_left && (!best || thread.job->helpers < best->helpers)) best = thread.job;
        }
        if (!best) continue;
        ++best->helpers;
        return best;
    }
    return nullptr;
}

void JudgePool::helper_loop() {
    while (const auto job = job_to_help()) {
        engine::CoreClaim claim(core_pool_, job->usage);
        judge_cases(*job, claim);
    }
}

// Preparing problems shares the cores like one more job, and so does background work.
void JudgePool::maintenance_loop() {
    const auto new_usage = [] { return std::make_shared<engine::JobUsage>(engine::JobUsage{.is_preparation = true}); };
    std::jthread background;
    while (!is_stopping_) {
        engine_.jobs.wrap_jobs(
            [this, usage = new_usage()](const std::function<void()>& work) { prepare_on_core(usage, work); });
        source_.maintain();
        if (const std::function<void()> work = source_.take_background_work())
            background = start_thread([this, usage = new_usage(), work] { prepare_on_core(usage, work); });
        std::this_thread::sleep_for(polling_interval);
    }
}

void JudgePool::idle_loop() {
    while (!is_stopping_) {
        if (const std::function<void()> work = source_.take_idle_work()) {
            prepare_on_core(std::make_shared<engine::JobUsage>(engine::JobUsage{.is_idle_work = true}), work);
            continue;
        }
        std::unique_lock lock(mutex_);
        changed_.wait_for(lock, 4 * polling_interval, [this] { return is_stopping_.load(); });
    }
}

bool JudgePool::has_free_core() {
    const std::lock_guard lock(mutex_);
    const auto active = std::ranges::count_if(jobs_, [](const JobThread& thread) { return !thread.job->is_done; });
    return std::cmp_less(active, engine_.jobs.thread_count());
}

void JudgePool::explanation_loop() {
    while (!is_stopping_) {
        if (const auto job = has_free_core() ? source_.take_explanation() : std::nullopt) {
            explain(*job);
            continue;
        }
        std::unique_lock lock(mutex_);
        changed_.wait_for(lock, 4 * polling_interval, [this] { return is_stopping_.load(); });
    }
}

// As with a verdict, a result that a shutdown's signal may have caused is dropped if the shutdown follows.
void JudgePool::explain(const ExplanationJob& job) {
    const auto usage = std::make_shared<engine::JobUsage>(engine::JobUsage{.is_idle_work = true});
    ExplanationResult result;
    {
        engine::CoreClaim claim(core_pool_, usage);
        claim.wait_turn();
        claim.repeat_if_evicted([&] { result = run_explanation(engine_, job, claim); });
    }
    if (core_pool_.read(*usage).shutdown_signal != 0) std::this_thread::sleep_for(std::chrono::milliseconds(500));
    if (!is_stopping_) source_.report_explanation(job, result);
}

void JudgePool::prepare_on_core(const std::shared_ptr<engine::JobUsage>& usage, const std::function<void()>& work) {
    engine::CoreClaim claim(core_pool_, usage);
    claim.wait_turn();
    work();
}

}  // namespace xorjudge::contest
