// Runs a search beside a contest's judging, on one thread that gives way to every submission.
#pragma once

#include "engine/job_graph.hpp"
#include "engine/scheduling/core_pool.hpp"

namespace xorjudge::stress {

// The thread of a search that does not own the engine. It owns a job graph that starts no other thread, and a clock
// that stands still while the thread has no core. Only the thread that holds the claim may use it.
class SearchThread {
public:
    explicit SearchThread(engine::CoreClaim& claim) : claim_(claim) {}

    engine::JobGraph& jobs() { return jobs_; }
    Clock::time_point now() const { return Clock::now() - waited_ - claim_.paused_time(); }

    // A short run is never paused, so a search must call this between its runs.
    void wait_turn() {
        const Clock::time_point start = Clock::now();
        claim_.wait_turn();
        waited_ += elapsed_since(start);
    }

    // A compilation is not paused, because a team's compilation may be waiting for the same precompiled header.
    void compile(const std::function<void()>& work) { claim_.run_in_mode(engine::CoreMode::unpaused, work); }

private:
    engine::CoreClaim& claim_;
    engine::JobGraph jobs_{1};
    Duration waited_{};
};

// The clock of a search, which need not have such a thread.
inline Clock::time_point search_clock(const SearchThread* thread) {
    return thread != nullptr ? thread->now() : Clock::now();
}

}  // namespace xorjudge::stress
