// Runs jobs on a fixed number of threads, each after those that it depends on, the earliest added first.
#pragma once

#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <queue>
#include <vector>

#include "base/errors.hpp"

namespace xorjudge {

// Physical cores that this process may use. Two runs on one core's hyperthreads would inflate each other's CPU time.
unsigned usable_cores();

class JobGraph {
public:
    using Job = std::size_t;

    explicit JobGraph(unsigned workers) : workers_(workers) {}
    unsigned workers() const { return workers_; }

    // Not from inside a job.
    Job add(std::function<void()> work, const std::vector<Job>& after = {});

    // Runs what was added and leaves the graph empty. A job that throws BadInput takes only its dependents with it, and
    // all such diagnostics are thrown together, in the jobs' order. Any other exception ends the run.
    void run();

    // From inside a job: waits until no other job is running, and holds the others back until `work` is done.
    void alone(const std::function<void()>& work);

    // Not from inside a job. Each later job is run by `wrapper`, on the job's own thread; if it is empty, directly.
    using Wrapper = std::function<void(const std::function<void()>& work)>;
    void wrap_jobs(Wrapper wrapper) { wrapper_ = std::move(wrapper); }

    // Not from inside a job. The lowest index below `count` that passes `test`, whatever the number of workers. Indexes
    // are tried in order until `is_over`. A test is told when its result can no longer matter, and must then say false.
    using Test = std::function<bool(std::size_t index, const std::function<bool()>& is_moot)>;
    std::optional<std::size_t> first_where(std::size_t count, const Test& test, const std::function<bool()>& is_over);

    // The same, for a test that finds something.
    template <class Found, class Finder>
    std::optional<std::pair<std::size_t, Found>> first_found(std::size_t count, const Finder& find,
                                                             const std::function<bool()>& is_over) {
        std::mutex mutex;
        std::map<std::size_t, Found> all;
        const auto test = [&](std::size_t index, const std::function<bool()>& is_moot) {
            std::optional<Found> found = find(index, is_moot);
            const std::lock_guard lock(mutex);
            return found && all.emplace(index, std::move(*found)).second;
        };
        const auto first = first_where(count, test, is_over);
        return first ? std::optional(std::pair(*first, std::move(all.at(*first)))) : std::nullopt;
    }

private:
    struct Node {
        std::function<void()> work;
        std::size_t waiting_for = 0;
        std::vector<Job> dependents;
    };
    void run_on(unsigned thread_count);
    void work();

    unsigned workers_;
    Wrapper wrapper_;
    std::vector<Node> nodes_;
    std::priority_queue<Job, std::vector<Job>, std::greater<>> ready_;
    std::mutex mutex_;
    std::condition_variable changed_;
    unsigned running_ = 0;
    unsigned wanting_solitude_ = 0;
    std::map<Job, Diagnostics> mistakes_;
    std::exception_ptr fault_;
};

}  // namespace xorjudge
