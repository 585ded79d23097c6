// What running processes use, from /proc.
#pragma once

#include <sys/types.h>

#include <vector>

#include "base/errors.hpp"
#include "base/units.hpp"

namespace xorjudge {

struct Usage {
    Duration cpu{};  // with that of the children that they have waited for
    Bytes memory;
    int tasks = 0;
};

// The processes that /proc lists.
std::vector<pid_t> listed_processes();

// Processes that have gone count for nothing.
Usage usage_of(const std::vector<pid_t>& processes);

// Without that of its children. Zero once it has gone.
Duration own_cpu_of(pid_t process);

// Their memory without shared mappings, where each page is divided among the processes that hold it. This is slow,
// since the kernel walks their page tables.
Bytes proportional_memory_of(const std::vector<pid_t>& processes);

// The longest that any one of their threads has waited for a core, in all.
Duration queued_time_of(const std::vector<pid_t>& processes);

// The memory that an executable's static data needs; zero if it is not ELF.
Bytes image_size(const fs::path& executable);

}  // namespace xorjudge
