#include "sandbox/limits.hpp"

#include <fmt/core.h>

#include <csignal>
#include <cstring>

namespace xorjudge::sandbox {
namespace {

std::string describe_signal(int signal) {
    const char* name = ::sigabbrev_np(signal);
    if (name == nullptr) return fmt::format("signal {}", signal);
    const char* cause = signal == SIGSEGV   ? "a bad memory access, such as an index out of range"
                        : signal == SIGABRT ? "a failed assertion, an uncaught exception or abort()"
                        : signal == SIGFPE  ? "an integer division by zero or overflow"
                        : signal == SIGILL  ? "an illegal instruction, often from undefined behaviour"
                                            : ::sigdescr_np(signal);
    return fmt::format("SIG{} ({})", name, cause);
}

}  // namespace

std::string describe_outcome(const Outcome& outcome, const Limits& limits) {
    switch (outcome.exceeded) {
        case ExceededLimit::cpu: return "exceeded the time limit of " + describe(limits.cpu);
        case ExceededLimit::wall:
            return "was still asleep or waiting at the wall time limit of " + describe(limits.wall);
        case ExceededLimit::memory:
            return (outcome.allocation_too_large ? "asked for far more than the memory limit of "
                                                 : "exceeded the memory limit of ") +
                   describe(limits.memory);
        case ExceededLimit::output:
            return fmt::format(
                "exceeded the output limit of {}, which counts standard output and standard error together",
                describe(limits.output));
        case ExceededLimit::files:
            return fmt::format("exceeded the limit on written files, which is {} in all and 5,000 files",
                               describe(limits.files));
        case ExceededLimit::tasks: return fmt::format("exceeded the limit of {} threads and processes", limits.tasks);
        case ExceededLimit::none: break;
    }
    if (outcome.signal != 0) return "was killed by " + describe_signal(outcome.signal);
    return fmt::format("exited with code {}", outcome.exit_code);
}

}  // namespace xorjudge::sandbox
