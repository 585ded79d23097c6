// Runs jobs on a fixed number of threads, each after those that it depends on, the earliest added first.
#pragma once

#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <queue>

#include "base/errors.hpp"

namespace xorjudge::engine {

// Physical cores that this process may use. Two runs on one core's hyperthreads would inflate each other's CPU time.
unsigned usable_cores();

// A set of jobs and their dependencies. A job here is one small step, such as a compilation or a run on one test case.
// One thread adds jobs and calls run(), which starts the other threads and joins them before it returns. A job may call
// run_exclusive(), and nothing else here.
class JobGraph {
public:
    using JobId = std::size_t;

    explicit JobGraph(unsigned thread_count) : thread_count_(thread_count) {}
    unsigned thread_count() const { return thread_count_; }

    JobId add(std::function<void()> work, const std::vector<JobId>& dependencies = {});

    // Runs what was added and leaves the graph empty. If a job throws BadInput, only the jobs that depend on it are
    // skipped, and all such diagnostics are thrown together, in the jobs' order. Any other exception ends the run.
    void run() { run_on(thread_count_); }

    // From inside a job: waits until no other job is running, and holds the others back until `work` is done.
    void run_exclusive(const std::function<void()>& work);

    // From now on each job is run through `wrapper`, on the job's own thread. An empty wrapper turns that off.
    using Wrapper = std::function<void(const std::function<void()>& work)>;
    void wrap_jobs(Wrapper wrapper) { wrapper_ = std::move(wrapper); }

    // Searches in parallel for the lowest index below `count` that passes `test`. The result does not depend on the
    // number of threads. Indexes are tried in order until `should_stop`. Once `is_obsolete`, a test must return false.
    using Predicate = std::function<bool(std::size_t index, const std::function<bool()>& is_obsolete)>;
    std::optional<std::size_t> find_first_index(std::size_t count, const Predicate& test,
                                                const std::function<bool()>& should_stop);

    // The same, for a test that returns what it found.
    template <class Found, class Finder>
    std::optional<std::pair<std::size_t, Found>> find_first(std::size_t count, const Finder& find,
                                                            const std::function<bool()>& should_stop) {
        std::mutex mutex;
        std::map<std::size_t, Found> all;
        const auto test = [&](std::size_t index, const std::function<bool()>& is_obsolete) {
            std::optional<Found> found = find(index, is_obsolete);
            const std::lock_guard lock(mutex);
            return found && all.emplace(index, std::move(*found)).second;
        };
        const auto first = find_first_index(count, test, should_stop);
        return first ? std::optional(std::pair(*first, std::move(all.at(*first)))) : std::nullopt;
    }

private:
    struct Node {
        std::function<void()> work;
        std::size_t waiting_for = 0;
        std::vector<JobId> dependents;
    };
    void run_on(unsigned count);
    void work_loop();

    unsigned thread_count_;
    Wrapper wrapper_;
    std::vector<Node> nodes_;
    std::priority_queue<JobId, std::vector<JobId>, std::greater<>> ready_;
    std::mutex mutex_;
    std::condition_variable changed_;
    unsigned running_ = 0;
    unsigned exclusive_waiters_ = 0;
    std::map<JobId, Diagnostics> diagnostics_;
    std::exception_ptr exception_;
};

}  // namespace xorjudge::engine
