// How a scheduler pauses the programs that a thread runs.
#pragma once

#include <utility>

#include "sandbox/limits.hpp"

namespace xorjudge::sandbox {

// An interface for pausing programs. While it exists, it controls every run that its thread starts: compilers,
// submissions and checkers alike. It belongs to that thread. Paused time counts against no limit.
class RunControl {
public:
    RunControl() : outer_(std::exchange(current_, this)) {}
    RunControl(const RunControl&) = delete;
    RunControl& operator=(const RunControl&) = delete;
    virtual ~RunControl() { current_ = outer_; }

    // Null if the thread's runs are never paused.
    static RunControl* current() { return current_; }

    // Asked many times a second, once a run has lasted a quarter of a second.
    virtual bool wants_pause() = 0;
    // The programs are paused until this returns, and hold `memory`. If it throws, they are killed.
    virtual void wait_paused(Bytes memory) = 0;
    virtual void on_run_ended(const Outcome& outcome) = 0;

private:
    static inline thread_local RunControl* current_ = nullptr;
    RunControl* outer_;
};

}  // namespace xorjudge::sandbox
