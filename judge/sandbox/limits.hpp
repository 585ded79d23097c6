// What a run may use, and what it was measured to use.
#pragma once

#include <array>
#include <string_view>

#include "base/units.hpp"

namespace xorjudge::sandbox {

enum class SandboxLevel { namespaces, landlock, none };
constexpr std::array<std::string_view, 3> sandbox_level_names{"namespaces", "landlock", "none"};
constexpr std::string_view to_string(SandboxLevel level) {
    return sandbox_level_names.at(static_cast<std::size_t>(level));
}

struct Limits {
    Duration cpu{};   // over all threads and processes
    Duration wall{};  // not counting time spent waiting for a free core
    Bytes memory;     // peak resident
    Bytes output;     // standard output and standard error together
    Bytes files;      // growth of the writable folders
    int tasks = 64;   // threads and processes alive at once
    // A run with more CPU time than this is not sleeping, so its CPU time does not count as wall time.
    Duration busy_threshold = Duration::max();
    bool discards_excess_output = false;  // past the limit its output is dropped, and it runs on
};

constexpr Duration wall_limit_for(Duration cpu) {
    return 2 * cpu + std::chrono::seconds(1);
}

// The limits for a compiler or a package's program, which may start other programs.
constexpr Limits tool_limits(Duration time, Bytes memory, Bytes output) {
    return {
        .cpu = time, .wall = wall_limit_for(time), .memory = memory, .output = output, .files = output, .tasks = 256};
}

enum class ExceededLimit { none, cpu, wall, memory, output, files, tasks };

// How a run ended, and what it used.
struct Outcome {
    ExceededLimit exceeded = ExceededLimit::none;
    int exit_code = 0;
    int signal = 0;
    bool stopped = false;  // the judge no longer needed the run
    // It asked for more memory in one piece than the host has. `exceeded` is then `memory`.
    bool allocation_too_large = false;
    Duration cpu{};
    Duration wall{};
    Duration queued{};  // how long its first process was ready to run without a core; zero for a short run
    Bytes memory;
    Bytes output;
    Bytes files;

    bool exited_with(int code) const { return exceeded == ExceededLimit::none && signal == 0 && exit_code == code; }
};

// How the run ended, to follow its name: "was killed by SIGSEGV (...)", "exceeded the memory limit of 256 MiB".
std::string describe_outcome(const Outcome& outcome, const Limits& limits);

}  // namespace xorjudge::sandbox
