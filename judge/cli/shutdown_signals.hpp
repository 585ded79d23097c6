// How a command that lasts comes to its end: by SIGINT, SIGTERM or SIGHUP, or by a fault on one of its threads.
#pragma once

#include <csignal>
#include <functional>
#include <mutex>

#include "base/units.hpp"

namespace xorjudge::cli {

// Holds those signals back, also in the threads that are started afterwards, until a wait takes one.
class ShutdownSignals {
public:
    ShutdownSignals();
    // Both throw the fault, if that is what came. The second says whether a signal did.
    void wait();
    bool wait_for(Duration timeout);
    // For any thread to call.
    std::function<void(std::exception_ptr)> on_fault();
    // The next signal ends the process at once.
    void unblock() const;

private:
    sigset_t signals_{};
    std::mutex mutex_;
    std::exception_ptr fault_;
};

}  // namespace xorjudge::cli
