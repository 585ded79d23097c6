#include "sandbox/helper/usage.hpp"

#include <elf.h>
#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>
#include <ctime>

#include "base/files.hpp"
#include "base/text.hpp"

namespace xorjudge::sandbox {
namespace {

// Empty once the process has gone.
std::string read_if_alive(const std::string& path) {
    std::array<char, 8192> buffer;
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    const ssize_t got = file ? ::read(file.get(), buffer.data(), buffer.size()) : 0;
    return {buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(got, 0))};
}

std::vector<pid_t> list_numeric_entries(const std::string& folder) {
    std::vector<pid_t> numbers;
    std::error_code gone;
    for (fs::directory_iterator entry(folder, gone); !gone && entry != fs::directory_iterator();
         entry.increment(gone)) {
        const std::string name = entry->path().filename();
        if (is_digit(name.front())) numbers.push_back(std::stoi(name));
    }
    return numbers;
}

// The line break is part of `label`: the kernel escapes it in the process's name, which could imitate a field.
std::uint64_t status_field(const std::string& status, std::string_view label) {
    const std::size_t at = status.find(label);
    return at == std::string::npos ? 0 : std::strtoull(status.c_str() + at + label.size(), nullptr, 10);
}

Bytes parse_memory(const std::string& status, const char* resident_label) {
    // Page tables are not resident memory, but reading a sparse mapping can make any amount of them.
    return kib(std::max({status_field(status, resident_label),
                         status_field(status, "\nVmRSS:") + status_field(status, "\nVmSwap:"),
                         status_field(status, "\nVmPTE:")}));
}

Duration read_cpu_time(pid_t process) {
    const std::string stat = read_if_alive(fmt::format("/proc/{}/stat", process));
    const Strings fields = split_words(stat.substr(stat.rfind(')') + 1));
    constexpr std::size_t first_time = 11;  // user, system, children's user, children's system
    if (fields.size() < first_time + 4) return {};
    long long ticks = 0;
    for (std::size_t i = first_time; i < first_time + 4; ++i) ticks += std::stoll(fields[i]);
    return Duration(std::chrono::seconds(ticks)) / ::sysconf(_SC_CLK_TCK);
}

// Without that of its children. Zero once the process has gone.
Duration measure_own_cpu(pid_t process) {
    clockid_t clock{};
    timespec used{};
    if (::clock_getcpuclockid(process, &clock) != 0 || ::clock_gettime(clock, &used) < 0) return {};
    return std::chrono::seconds(used.tv_sec) + Duration(used.tv_nsec / 1000);
}

// Their memory without shared mappings, where each page is divided among the processes that hold it. This is slow,
// since the kernel walks their page tables.
Bytes measure_proportional_memory(const std::vector<pid_t>& processes) {
    Bytes memory;
    for (const pid_t process : processes) {
        const std::string shares = read_if_alive(fmt::format("/proc/{}/smaps_rollup", process));
        const std::string status = read_if_alive(fmt::format("/proc/{}/status", process));
        const std::uint64_t own = status_field(shares, "\nPss_Anon:") + status_field(shares, "\nPss_File:") +
                                  status_field(shares, "\nSwapPss:");
        // The shares are missing if the host keeps them from the helper, or if the first thread has exited.
        memory += own > 0 ? kib(std::max(own, status_field(status, "\nVmPTE:"))) : measure_usage({process}).memory;
    }
    return memory;
}

}  // namespace

std::vector<pid_t> list_processes() {
    return list_numeric_entries("/proc");
}

ProcessUsage measure_usage(const std::vector<pid_t>& processes) {
    ProcessUsage usage;
    const char* resident = processes.size() == 1 ? "\nVmHWM:" : "\nVmRSS:";  // peaks at different times do not add up
    for (const pid_t process : processes) {
        const std::string status = read_if_alive(fmt::format("/proc/{}/status", process));
        Bytes memory = parse_memory(status, resident);
        if (memory.count == 0) {  // the first thread has exited, and only the others show the memory
            for (const pid_t thread : list_numeric_entries(fmt::format("/proc/{}/task", process))) {
                memory = parse_memory(read_if_alive(fmt::format("/proc/{}/task/{}/status", process, thread)), resident);
                if (memory.count > 0) break;
            }
        }
        usage.memory += memory;
        usage.tasks += static_cast<int>(status_field(status, "\nThreads:"));
        usage.cpu += read_cpu_time(process);
    }
    return usage;
}

Duration measure_queued_time(const std::vector<pid_t>& processes) {
    std::chrono::nanoseconds longest{};
    for (const pid_t process : processes) {
        for (const pid_t thread : list_numeric_entries(fmt::format("/proc/{}/task", process))) {
            const Strings times =
                split_words(read_if_alive(fmt::format("/proc/{}/task/{}/schedstat", process, thread)));
            if (times.size() > 1) longest = std::max(longest, std::chrono::nanoseconds(std::stoll(times[1])));
        }
    }
    return std::chrono::duration_cast<Duration>(longest);
}

Bytes image_size(const fs::path& executable) {
    const Descriptor file(::open(executable.c_str(), O_RDONLY | O_NONBLOCK | O_NOFOLLOW | O_CLOEXEC));
    const auto read_at = [&](auto& value, std::uint64_t offset) {
        return std::cmp_equal(::pread(file.get(), &value, sizeof value, static_cast<off_t>(offset)), sizeof value);
    };
    Elf64_Ehdr header{};
    if (!read_at(header, 0) || std::memcmp(header.e_ident, ELFMAG, SELFMAG) != 0) return {};
    Bytes size;
    Elf64_Phdr segment{};
    for (std::uint64_t i = 0; i < header.e_phnum && read_at(segment, header.e_phoff + i * sizeof segment); ++i) {
        if (segment.p_type == PT_LOAD) size += Bytes{segment.p_memsz};
    }
    return size;
}

ProcessAccounting::Times ProcessAccounting::total() const {
    Times sum = ended_;
    for (const auto& [process, times] : alive_) {
        sum.cpu += times.cpu;
        sum.queued += times.queued;
    }
    return sum;
}

void ProcessAccounting::update_times(const std::vector<pid_t>& alive) {
    std::map<pid_t, Times> earlier = std::exchange(alive_, {});
    for (const pid_t process : alive) {
        const auto known = earlier.extract(process);
        const Times before = known ? known.mapped() : Times{};
        alive_[process] = {.cpu = std::max(before.cpu, measure_own_cpu(process)),
                           .queued = std::max(before.queued, measure_queued_time({process}))};
    }
    for (const auto& [process, times] : earlier) {
        ended_.cpu += times.cpu;
        ended_.queued += times.queued;
    }
}

ProcessUsage ProcessAccounting::measure(const std::vector<pid_t>& alive, Bytes peak) {
    update_times(alive);
    ProcessUsage usage = measure_usage(alive);
    usage.cpu = std::max(usage.cpu, cpu());
    usage.memory += shared_;
    // Twice, because a process that ends during a measurement leaves its share of pages to be counted again.
    const bool has_sharing = alive.size() > 1 || shared_.count > 0;
    for (int round = 0; has_sharing && round < 2 && usage.memory > peak; ++round)
        usage.memory = std::min(usage.memory, measure_proportional_memory(alive) + shared_);
    return usage;
}

}  // namespace xorjudge::sandbox
