// For each key, a burst of so many a minute, which then comes back evenly.
#pragma once

#include <map>
#include <string>

#include "base/units.hpp"

namespace xorjudge::contest {

class RateLimit {
public:
    explicit RateLimit(unsigned per_minute) : gap_(Duration(std::chrono::minutes(1)) / per_minute) {}

    // Counts one, unless it is one too many.
    bool admits(const std::string& key, Clock::time_point now = Clock::now()) {
        if (rested_at_.size() >= sweep_at_) {
            std::erase_if(rested_at_, [&](const auto& one) { return one.second <= now; });
            sweep_at_ = 2 * rested_at_.size() + 1000;
        }
        Clock::time_point& rested = rested_at_[key];
        if (std::max(rested, now) + gap_ > now + std::chrono::minutes(1)) return false;
        rested = std::max(rested, now) + gap_;
        return true;
    }

    // Takes back one that was counted.
    void forgive(const std::string& key) { rested_at_[key] -= gap_; }

private:
    Duration gap_;
    std::map<std::string, Clock::time_point> rested_at_;
    std::size_t sweep_at_ = 1000;
};

}  // namespace xorjudge::contest
