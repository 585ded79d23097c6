// What running processes use, from /proc.
#pragma once

#include <sys/types.h>
#include <map>

#include "base/errors.hpp"
#include "base/units.hpp"

namespace xorjudge::sandbox {

struct ProcessUsage {
    Duration cpu{};  // with that of the children that they have waited for
    Bytes memory;
    int tasks = 0;
};

// The processes that /proc lists.
std::vector<pid_t> list_processes();

// Processes that have gone count for nothing.
ProcessUsage measure_usage(const std::vector<pid_t>& processes);

// The longest that any one of their threads has waited for a core, in all.
Duration measure_queued_time(const std::vector<pid_t>& processes);

// The memory that an executable's static data needs; zero if it is not ELF.
Bytes image_size(const fs::path& executable);

// The total time and memory of all the processes of a submission that may fork. It remembers those that have ended,
// since the kernel credits their time to nobody if their parent ignores SIGCHLD. A page that several of them share
// after a fork counts once.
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
