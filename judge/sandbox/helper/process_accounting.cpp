#include "sandbox/helper/process_accounting.hpp"

#include <algorithm>

namespace xorjudge {

ProcessTally::Times ProcessTally::total() const {
    Times sum = ended_;
    for (const auto& [process, times] : alive_) {
        sum.cpu += times.cpu;
        sum.queued += times.queued;
    }
    return sum;
}

void ProcessTally::note_times(const std::vector<pid_t>& alive) {
    std::map<pid_t, Times> earlier = std::exchange(alive_, {});
    for (const pid_t process : alive) {
        const auto known = earlier.extract(process);
        const Times before = known ? known.mapped() : Times{};
        alive_[process] = {.cpu = std::max(before.cpu, own_cpu_of(process)),
                           .queued = std::max(before.queued, queued_time_of({process}))};
    }
    for (const auto& [process, times] : earlier) {
        ended_.cpu += times.cpu;
        ended_.queued += times.queued;
    }
}

Usage ProcessTally::measure(const std::vector<pid_t>& alive, Bytes peak) {
    note_times(alive);
    Usage usage = usage_of(alive);
    usage.cpu = std::max(usage.cpu, cpu());
    usage.memory += shared_;
    // Twice, because a process that ends during a measurement leaves its share of pages to be counted again.
    const bool has_sharing = alive.size() > 1 || shared_.count > 0;
    for (int round = 0; has_sharing && round < 2 && usage.memory > peak; ++round)
        usage.memory = std::min(usage.memory, proportional_memory_of(alive) + shared_);
    return usage;
}

}  // namespace xorjudge
