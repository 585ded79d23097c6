// Keeps programs that talk with each other on one core.
//
// Waking a program on another core costs several times as much as on the same core, above all in a virtual machine.
// The kernel counts that as the programs' CPU time. Over 100,000 messages it can give a correct submission TLE.
#pragma once

#include <sched.h>

#include <cstddef>
#include <optional>

namespace xorjudge::sandbox {

// While it lives, the thread that made it runs on one core. So do the programs in each sandbox instance that the thread
// gets meanwhile. It chooses a core that as few other pins have as possible.
class CorePin {
public:
    CorePin();
    CorePin(const CorePin&) = delete;
    CorePin& operator=(const CorePin&) = delete;
    ~CorePin();

private:
    cpu_set_t earlier_cores_{};
    std::optional<std::size_t> core_;  // absent if the kernel refused
};

// The calling thread's core, or -1 if it may use several. A new sandbox instance inherits this.
int pinned_core();

}  // namespace xorjudge::sandbox
