#include "sandbox/core_pin.hpp"

#include <array>
#include <mutex>
#include <utility>

namespace xorjudge::sandbox {
namespace {

// How many pins each core has. The cores belong to the whole process, and so does this.
struct PinCounts {
    std::mutex mutex;
    std::array<unsigned, CPU_SETSIZE> by_core{};
};

PinCounts& pin_counts() {
    static PinCounts counts;
    return counts;
}

}  // namespace

CorePin::CorePin() {
    if (::sched_getaffinity(0, sizeof earlier_cores_, &earlier_cores_) < 0) return;
    PinCounts& counts = pin_counts();
    const std::lock_guard lock(counts.mutex);
    // Among equal cores the present one is best, because the kernel chose it for being free.
    const int present = ::sched_getcpu();
    const auto cost = [&](std::size_t core) {
        return std::pair(counts.by_core.at(core), std::cmp_not_equal(core, present));
    };
    std::optional<std::size_t> best;
    for (std::size_t core = 0; core < counts.by_core.size(); ++core) {
        if (CPU_ISSET(core, &earlier_cores_) && (!best || cost(core) < cost(*best))) best = core;
    }
    if (!best) return;
    cpu_set_t only{};
    CPU_SET(*best, &only);
    if (::sched_setaffinity(0, sizeof only, &only) < 0) return;
    ++counts.by_core.at(*best);
    core_ = best;
}

CorePin::~CorePin() {
    if (!core_) return;
    ::sched_setaffinity(0, sizeof earlier_cores_, &earlier_cores_);
    PinCounts& counts = pin_counts();
    const std::lock_guard lock(counts.mutex);
    --counts.by_core[*core_];
}

int pinned_core() {
    cpu_set_t allowed{};
    return ::sched_getaffinity(0, sizeof allowed, &allowed) == 0 && CPU_COUNT(&allowed) == 1 ? ::sched_getcpu() : -1;
}

}  // namespace xorjudge::sandbox
