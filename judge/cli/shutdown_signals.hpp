// Ends a long-running command at SIGINT, SIGTERM or SIGHUP, or at an internal error on one of its threads.
#pragma once

#include <csignal>
#include <functional>
#include <mutex>

#include "base/units.hpp"

namespace xorjudge::cli {

// The signals that end the command. It blocks them, so that the main thread can wait for one and then shut down in
// order. Threads inherit the blocking, so make this before starting any. Only the main thread may call its functions.
class ShutdownSignals {
public:
    ShutdownSignals();
    // Both rethrow the error that was given to on_fault(), if there is one. The second returns false at the timeout.
    void wait();
    bool wait_for(Duration timeout);
    // Returns a function with which any thread can end the wait.
    std::function<void(std::exception_ptr)> on_fault();
    // After this, the next signal ends the process at once.
    void unblock() const { ::pthread_sigmask(SIG_UNBLOCK, &signals_, nullptr); }

private:
    sigset_t signals_{};
    std::mutex mutex_;
    std::exception_ptr fault_;
};

}  // namespace xorjudge::cli
