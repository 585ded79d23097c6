// The time and memory of a submission that starts processes.
#pragma once

#include <map>

#include "sandbox/helper/usage.hpp"

namespace xorjudge::sandbox {

// Adds up one run's processes. It remembers those that have ended, since the kernel credits their time to nobody if
// their parent ignores SIGCHLD. A page that several of them share after a fork counts once.
class ProcessAccounting {
public:
    // The memory may be too high, but only where it is at most `peak`.
    ProcessUsage measure(const std::vector<pid_t>& alive, Bytes peak);

    // Counts a shared anonymous mapping in full, since its pages can leave every resident set and stay allocated.
    void add_shared_mapping(Bytes size) { shared_ += size; }
    Bytes shared() const { return shared_; }
    Duration cpu() const { return total().cpu; }
    Duration queued() const { return total().queued; }

private:
    struct Times {
        Duration cpu{};
        Duration queued{};
    };
    Times total() const;
    void update_times(const std::vector<pid_t>& alive);

    std::map<pid_t, Times> alive_;
    Times ended_;
    Bytes shared_;
};

}  // namespace xorjudge::sandbox
