#include "engine/job_graph.hpp"

#include <fmt/core.h>
#include <sched.h>

#include <atomic>
#include <set>
#include <thread>

#include "base/assertion.hpp"
#include "base/files.hpp"

namespace xorjudge::engine {

unsigned usable_cores() {
    cpu_set_t allowed;
    if (::sched_getaffinity(0, sizeof allowed, &allowed) < 0) return std::max(std::thread::hardware_concurrency(), 1U);
    std::set<std::string> cores;
    for (std::size_t cpu = 0; cpu < CPU_SETSIZE; ++cpu) {
        if (CPU_ISSET(cpu, &allowed) == 0) continue;
        const fs::path siblings = fmt::format("/sys/devices/system/cpu/cpu{}/topology/thread_siblings_list", cpu);
        cores.insert(path_exists(siblings) ? read_file(siblings) : siblings.string());
    }
    return static_cast<unsigned>(cores.size());
}

JobGraph::JobId JobGraph::add(std::function<void()> work, const std::vector<JobId>& dependencies) {
    XORJUDGE_ASSERT(running_ == 0);
    const JobId job = nodes_.size();
    nodes_.push_back({std::move(work), dependencies.size()});
    for (const JobId earlier : dependencies) nodes_.at(earlier).dependents.push_back(job);
    if (dependencies.empty()) ready_.push(job);
    return job;
}

void JobGraph::work_loop() {
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock,
                      [&] { return exception_ || (exclusive_waiters_ == 0 && (!ready_.empty() || running_ == 0)); });
        if (exception_ || ready_.empty()) return;
        const JobId job = ready_.top();
        ready_.pop();
        ++running_;
        lock.unlock();
        Diagnostics diagnostics;
        std::exception_ptr exception;
        try {
            const std::function<void()> work = std::exchange(nodes_[job].work, {});
            collect_errors(diagnostics, [&] { return wrapper_ ? wrapper_(work) : work(); });
        } catch (...) {
            exception = std::current_exception();
        }
        lock.lock();
        --running_;
        if (exception && !exception_) exception_ = exception;
        for (const JobId next : nodes_[job].dependents) {
            if (diagnostics.empty() && --nodes_[next].waiting_for == 0) ready_.push(next);
        }
        if (!diagnostics.empty()) diagnostics_[job] = std::move(diagnostics);
        changed_.notify_all();
    }
}

void JobGraph::run_on(unsigned count) {
    XORJUDGE_ASSERT(running_ == 0);
    {
        std::vector<std::jthread> pool;
        for (std::size_t i = 1; i < std::min<std::size_t>(count, nodes_.size()); ++i)
            pool.emplace_back([this] { work_loop(); });
        work_loop();
    }
    nodes_.clear();
    ready_ = {};
    Diagnostics all;
    for (const auto& [job, diagnostics] : std::exchange(diagnostics_, {}))
        all.insert(all.end(), diagnostics.begin(), diagnostics.end());
    if (exception_) std::rethrow_exception(std::exchange(exception_, nullptr));
    if (!all.empty()) throw BadInput(std::move(all));
}

std::optional<std::size_t> JobGraph::find_first_index(std::size_t count, const Predicate& test,
                                                      const std::function<bool()>& should_stop) {
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> end = count;
    std::mutex result_mutex;
    std::exception_ptr failure;  // of the test at `end`
    const auto record_result = [&](std::size_t index, std::exception_ptr error) {
        const std::lock_guard lock(result_mutex);
        if (index >= end) return;
        end = index;
        failure = std::move(error);
    };
    // A short run spends a fifth of its time waiting for other processes, so extra threads keep the cores busy.
    const unsigned searching_threads = 2 * thread_count_ - 1;
    for (std::size_t thread = 0; thread < std::min<std::size_t>(searching_threads, count); ++thread) {
        add([&] {
            for (std::size_t index = next++; index < end && !should_stop(); index = next++) {
                try {
                    if (test(index, [&] { return index > end || should_stop(); })) record_result(index, nullptr);
                } catch (...) {
                    record_result(index, std::current_exception());
                }
            }
        });
    }
    run_on(searching_threads);
    if (failure) std::rethrow_exception(failure);
    return end < count ? std::optional(end.load()) : std::nullopt;
}

void JobGraph::run_exclusive(const std::function<void()>& work) {
    std::unique_lock lock(mutex_);
    XORJUDGE_ASSERT(running_ > 0);
    ++exclusive_waiters_;
    --running_;
    changed_.notify_all();
    changed_.wait(lock, [&] { return running_ == 0; });
    ++running_;
    --exclusive_waiters_;
    work();  // under the lock, which is what holds the others back
}

}  // namespace xorjudge::engine
