// Limits how often something may be done.
#pragma once

#include <map>

#include "base/units.hpp"

namespace xorjudge {

// A token bucket for each key. A key may use a whole minute's allowance at once, and the allowance then comes back at
// an even rate. It has no lock of its own.
class RateLimit {
public:
    explicit RateLimit(unsigned count_per_minute) : per_minute_(count_per_minute) {}
    unsigned per_minute() const { return per_minute_; }

    // Counts one use, or returns false if the key has none left.
    bool try_acquire(const std::string& key, Clock::time_point now = Clock::now()) {
        if (full_at_.size() >= cleanup_size_) {
            std::erase_if(full_at_, [&](const auto& bucket) { return bucket.second <= now; });
            cleanup_size_ = 2 * full_at_.size() + 1000;
        }
        const Clock::time_point full_at = std::max(full_at_[key], now) + interval();
        if (full_at > now + std::chrono::minutes(1)) return false;
        full_at_[key] = full_at;
        return true;
    }

    // Takes back one use that was counted.
    void refund(const std::string& key) { full_at_[key] -= interval(); }

private:
    Duration interval() const { return Duration(std::chrono::minutes(1)) / per_minute_; }

    unsigned per_minute_;
    std::map<std::string, Clock::time_point> full_at_;  // When each key has its whole allowance again.
    std::size_t cleanup_size_ = 1000;
};

}  // namespace xorjudge
