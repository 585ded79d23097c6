// For each key, a burst of so many a minute, which then comes back evenly.
#pragma once

#include <map>
#include <string>

#include "base/units.hpp"

namespace xorjudge {

class RateLimit {
public:
    explicit RateLimit(unsigned per_minute) : interval_(Duration(std::chrono::minutes(1)) / per_minute) {}

    // Counts one, unless it is one too many.
    bool try_acquire(const std::string& key, Clock::time_point now = Clock::now()) {
        if (refilled_at_.size() >= cleanup_size_) {
            std::erase_if(refilled_at_, [&](const auto& one) { return one.second <= now; });
            cleanup_size_ = 2 * refilled_at_.size() + 1000;
        }
        Clock::time_point& refilled_at = refilled_at_[key];
        if (std::max(refilled_at, now) + interval_ > now + std::chrono::minutes(1)) return false;
        refilled_at = std::max(refilled_at, now) + interval_;
        return true;
    }

    // Takes back one that was counted.
    void refund(const std::string& key) { refilled_at_[key] -= interval_; }

private:
    Duration interval_;
    std::map<std::string, Clock::time_point> refilled_at_;
    std::size_t cleanup_size_ = 1000;
};

}  // namespace xorjudge
