#include "engine/job_graph.hpp"

#include <fmt/core.h>
#include <sched.h>

#include <atomic>
#include <set>
#include <thread>

#include "base/files.hpp"

namespace xorjudge {

unsigned usable_cores() {
    cpu_set_t allowed;
    if (::sched_getaffinity(0, sizeof allowed, &allowed) < 0) return std::max(std::thread::hardware_concurrency(), 1U);
    std::set<std::string> cores;
    for (std::size_t cpu = 0; cpu < CPU_SETSIZE; ++cpu) {
        if (CPU_ISSET(cpu, &allowed) == 0) continue;
        const fs::path siblings = fmt::format("/sys/devices/system/cpu/cpu{}/topology/thread_siblings_list", cpu);
        std::error_code missing;
        cores.insert(fs::exists(siblings, missing) ? read_file(siblings) : siblings.string());
    }
    return static_cast<unsigned>(cores.size());
}

JobGraph::Job JobGraph::add(std::function<void()> work, const std::vector<Job>& after) {
    const Job job = nodes_.size();
    nodes_.push_back({std::move(work), after.size()});
    for (const Job earlier : after) nodes_.at(earlier).dependents.push_back(job);
    if (after.empty()) ready_.push(job);
    return job;
}

void JobGraph::work() {
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [&] { return fault_ || (wanting_solitude_ == 0 && (!ready_.empty() || running_ == 0)); });
        if (fault_ || ready_.empty()) return;
        const Job job = ready_.top();
        ready_.pop();
        ++running_;
        lock.unlock();
        Diagnostics mistakes;
        std::exception_ptr fault;
        try {
            const std::function<void()> own_work = std::exchange(nodes_[job].work, {});
            collect(mistakes, [&] { wrapper_ ? wrapper_(own_work) : own_work(); });
        } catch (...) {
            fault = std::current_exception();
        }
        lock.lock();
        --running_;
        if (fault && !fault_) fault_ = fault;
        for (const Job next : nodes_[job].dependents) {
            if (mistakes.empty() && --nodes_[next].waiting_for == 0) ready_.push(next);
        }
        if (!mistakes.empty()) mistakes_[job] = std::move(mistakes);
        changed_.notify_all();
    }
}

void JobGraph::run() {
    run_on(workers_);
}

void JobGraph::run_on(unsigned thread_count) {
    {
        std::vector<std::jthread> threads;
        for (std::size_t i = 1; i < std::min<std::size_t>(thread_count, nodes_.size()); ++i)
            threads.emplace_back([this] { work(); });
        work();
    }
    nodes_.clear();
    ready_ = {};
    Diagnostics all;
    for (const auto& [job, mistakes] : std::exchange(mistakes_, {}))
        all.insert(all.end(), mistakes.begin(), mistakes.end());
    if (fault_) std::rethrow_exception(std::exchange(fault_, nullptr));
    if (!all.empty()) throw BadInput(std::move(all));
}

std::optional<std::size_t> JobGraph::first_where(std::size_t count, const Test& test,
                                                 const std::function<bool()>& is_over) {
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> end = count;
    std::mutex settling;
    std::exception_ptr failure;  // of the test at `end`
    const auto settle = [&](std::size_t index, std::exception_ptr error) {
        const std::lock_guard lock(settling);
        if (index >= end) return;
        end = index;
        failure = std::move(error);
    };
    // A short run spends a fifth of its time being handed from process to process, and spare threads fill those gaps.
    const unsigned thread_count = 2 * workers_ - 1;
    for (std::size_t worker = 0; worker < std::min<std::size_t>(thread_count, count); ++worker) {
        add([&] {
            for (std::size_t index = next++; index < end && !is_over(); index = next++) {
                try {
                    if (test(index, [&] { return index > end || is_over(); })) settle(index, nullptr);
                } catch (...) {
                    settle(index, std::current_exception());
                }
            }
        });
    }
    run_on(thread_count);
    if (failure) std::rethrow_exception(failure);
    return end < count ? std::optional(end.load()) : std::nullopt;
}

void JobGraph::alone(const std::function<void()>& work) {
    std::unique_lock lock(mutex_);
    ++wanting_solitude_;
    --running_;
    changed_.notify_all();
    changed_.wait(lock, [&] { return running_ == 0; });
    ++running_;
    --wanting_solitude_;
    work();  // under the lock, which is what holds the others back
}

}  // namespace xorjudge
