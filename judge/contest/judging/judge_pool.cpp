#include "contest/judging/judge_pool.hpp"

#include <unistd.h>

#include <algorithm>

namespace xorjudge::contest {
namespace {

constexpr Duration polling_interval = std::chrono::milliseconds(50);

// 2 GiB for each core, and at most a quarter of the machine's.
Bytes memory_for_paused_programs(unsigned cores) {
    const auto physical = static_cast<std::uint64_t>(::sysconf(_SC_PHYS_PAGES) * ::sysconf(_SC_PAGESIZE));
    return std::min(mib(2048 * std::uint64_t{cores}), Bytes{physical / 4});
}

}  // namespace

Panel::Panel(Docket& docket, Engine& engine, std::function<void(std::exception_ptr)> fail)
    : docket_(docket),
      engine_(engine),
      fail_(std::move(fail)),
      pool_(engine.jobs.workers(), memory_for_paused_programs(engine.jobs.workers())) {
    threads_.push_back(start_thread([this] { keep_maintaining(); }));
    threads_.push_back(start_thread([this] { keep_taking(); }));
    for (unsigned i = 1; i < engine.jobs.workers(); ++i) threads_.push_back(start_thread([this] { keep_helping(); }));
}

Panel::~Panel() {
    {
        const std::scoped_lock lock(intake_mutex_, mutex_);
        is_stopping_ = true;
        changed_.notify_all();
    }
    pool_.stop();
    threads_.clear();
    jobs_.clear();
    engine_.jobs.wrap_jobs({});
}

std::jthread Panel::start_thread(std::function<void()> work) {
    return std::jthread([this, work = std::move(work)] {
        try {
            work();
        } catch (const PoolStopped&) {
            return;
        } catch (...) {
            fail_(std::current_exception());
        }
    });
}

void Panel::keep_taking() {
    for (std::size_t seen = 0; !is_stopping_; seen = docket_.await_activity(seen, polling_interval)) {
        take_jobs();
        std::list<JobThread> finished;  // joined after the locks are released
        const std::scoped_lock lock(intake_mutex_, mutex_);
        for (auto next = jobs_.begin(); next != jobs_.end();) {
            const auto one = next++;
            if (one->job->is_done) finished.splice(finished.end(), jobs_, one);
        }
    }
}

void Panel::take_jobs() {
    const unsigned cores = engine_.jobs.workers();
    const std::lock_guard intake(intake_mutex_);
    while (!is_stopping_) {
        std::vector<Duration> used;
        for (const std::lock_guard lock(mutex_); const JobThread& one : jobs_) {
            if (!one.job->is_done) used.push_back(pool_.read(*one.job->account).used);
        }
        if (!has_room_for_job(used, cores)) return;
        std::optional<Job> taken = docket_.take(used.size() < cores);
        if (!taken) return;
        const auto job = std::make_shared<JobInHand>(engine_, std::move(*taken), is_stopping_);
        const std::lock_guard lock(mutex_);
        jobs_.push_back({job, start_thread([this, job] { judge(*job); })});
    }
}

void Panel::judge(JobInHand& job) {
    {
        CoreClaim claim(pool_, job.account);
        claim.wait_turn();
        std::size_t cases = 0;
        claim.repeat_if_evicted([&] { cases = job.hearing.compile(); });
        {
            const std::lock_guard lock(mutex_);
            job.cases = cases;
            changed_.notify_all();
        }
        judge_cases(job, claim);
    }
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return job.cases_ended == job.cases || is_stopping_; });
    if (is_stopping_) return;
    lock.unlock();
    const CoreAccount account = pool_.read(*job.account);
    hand_in(job.hearing.job(), job.hearing.conclude(account.used, account.shutdown_signal));
    lock.lock();
    job.is_done = true;
    lock.unlock();
    take_jobs();
}

void Panel::judge_cases(JobInHand& job, CoreClaim& claim) {
    for (std::unique_lock lock(mutex_); job.cases_begun < job.cases;) {
        lock.unlock();
        claim.wait_turn();
        lock.lock();
        if (job.cases_begun == job.cases) return;
        const std::size_t index = job.cases_begun++;
        lock.unlock();
        claim.repeat_if_evicted([&] { job.hearing.judge(index); });
        lock.lock();
        if (++job.cases_ended == job.cases) changed_.notify_all();
    }
}

// A run that the server's end cut short means nothing. On a full disk the report waits until there is room.
void Panel::hand_in(const Job& job, const Report& report) {
    const auto pause = [] { std::this_thread::sleep_for(std::chrono::milliseconds(500)); };
    if (report.may_be_cut_short) pause();  // a shutdown signals every process, and the server may be the last to hear
    while (!is_stopping_) {
        try {
            return docket_.hand_in(job, report);
        } catch (const Fault&) {
            pause();
        }
    }
}

std::shared_ptr<Panel::JobInHand> Panel::job_to_help() {
    for (std::unique_lock lock(mutex_); !is_stopping_; changed_.wait(lock)) {
        std::shared_ptr<JobInHand> best;
        for (const JobThread& one : jobs_) {
            const bool has_cases_left = one.job->cases_begun < one.job->cases;
            if (has_cases_left && (!best || one.job->helpers < best->helpers)) best = one.job;
        }
        if (!best) continue;
        ++best->helpers;
        return best;
    }
    return nullptr;
}

void Panel::keep_helping() {
    while (const auto job = job_to_help()) {
        CoreClaim claim(pool_, job->account);
        judge_cases(*job, claim);
    }
}

// Preparing problems shares the cores as one more job does.
void Panel::keep_maintaining() {
    while (!is_stopping_) {
        const auto account = std::make_shared<CoreAccount>(CoreAccount{.is_preparation = true});
        engine_.jobs.wrap_jobs([this, account](const std::function<void()>& work) {
            CoreClaim claim(pool_, account);
            claim.wait_turn();
            work();
        });
        docket_.maintain();
        std::this_thread::sleep_for(polling_interval);
    }
}

}  // namespace xorjudge::contest
