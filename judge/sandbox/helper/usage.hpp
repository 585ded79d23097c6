// What running processes use, from /proc.
#pragma once

#include <sys/types.h>

#include <vector>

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

// Without that of its children. Zero once it has gone.
Duration measure_own_cpu(pid_t process);

// Their memory without shared mappings, where each page is divided among the processes that hold it. This is slow,
// since the kernel walks their page tables.
Bytes measure_proportional_memory(const std::vector<pid_t>& processes);

// The longest that any one of their threads has waited for a core, in all.
Duration measure_queued_time(const std::vector<pid_t>& processes);

// The memory that an executable's static data needs; zero if it is not ELF.
Bytes image_size(const fs::path& executable);

}  // namespace xorjudge::sandbox
