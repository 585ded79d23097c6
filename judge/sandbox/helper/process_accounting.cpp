#include "sandbox/helper/process_accounting.hpp"

#include <algorithm>

namespace xorjudge::sandbox {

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
