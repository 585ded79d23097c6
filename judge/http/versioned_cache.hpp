// Keeps the newest version of a response that is slow to build.
#pragma once

#include <functional>
#include <future>
#include <mutex>

#include "base/units.hpp"

namespace xorjudge::http {

// A cache for one immutable value, such as the scoreboard, whose version rises. Any thread may use it.
//
// A value that takes over 5 ms to build is rebuilt on a background thread, and at most once a second if it takes over
// 100 ms. Meanwhile the previous value is served, unless it is over two seconds old and no newer one is on its way.
template <class Value>
class VersionedCache {
public:
    using Pointer = std::shared_ptr<const Value>;
    // Gets the previous value, which is null at first. It may be called on another thread, and later.
    using Build = std::function<Value(const Value* previous)>;

    // Returns null if the caller would have to wait for a build.
    Pointer try_get(std::size_t version, const Build& build) {
        const std::lock_guard lock(mutex_);
        const auto now = Clock::now();
        if (value_ && version_ >= version) {
            current_at_ = now;
            return value_;
        }
        const bool is_idle =
            !rebuilding_.valid() || rebuilding_.wait_for(Duration::zero()) == std::future_status::ready;
        if (!next_rebuild_at_ || (is_idle && now - current_at_ > std::chrono::seconds(2))) return nullptr;
        if (now >= *next_rebuild_at_ && is_idle)
            rebuilding_ = std::async(std::launch::async, [this, version, build] { rebuild(version, build); });
        return value_;
    }

    Pointer get(std::size_t version, const Build& build) {
        const Pointer ready = try_get(version, build);
        return ready ? ready : rebuild(version, build);
    }

private:
    Pointer rebuild(std::size_t version, const Build& build) {
        const std::lock_guard building(build_mutex_);
        if (value_ && version_ >= version) return value_;
        const auto began = Clock::now();
        // By wall time, a small value would seem slow to build whenever its thread had to wait.
        const Duration before = thread_cpu_time();
        Pointer built = std::make_shared<const Value>(build(value_.get()));
        const Duration took = thread_cpu_time() - before;
        const Duration pause = std::min<Duration>(10 * took, std::chrono::seconds(1));
        const std::lock_guard lock(mutex_);
        value_.swap(built);  // The old value is freed after the lock is released.
        version_ = version;
        current_at_ = Clock::now();
        next_rebuild_at_ = took > std::chrono::milliseconds(5) ? std::optional(began + pause) : std::nullopt;
        return value_;
    }

    std::mutex build_mutex_;  // Held while a value is built, and taken before mutex_.
    std::mutex mutex_;
    Pointer value_;
    std::size_t version_ = 0;
    Clock::time_point current_at_;
    std::optional<Clock::time_point> next_rebuild_at_;  // Set only if the value is slow to build.
    std::future<void> rebuilding_;
};

}  // namespace xorjudge::http
