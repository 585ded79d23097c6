// The CLICS feed of a contest that is being served.
#pragma once

#include <shared_mutex>
#include <stop_token>

#include "contest/clics/feed.hpp"
#include "contest/storage/event_store.hpp"

namespace xorjudge::contest {

// A Feed that follows the stored log, with a ContestState and a lock of its own. Building the feed of a large contest
// takes seconds, at a start and after some events. Because it is apart from ContestService, only the API waits for
// that. Any thread may use it.
class LiveFeed {
public:
    // Holds the feed's lock together with other readers.
    struct Reader {
        std::shared_lock<std::shared_mutex> lock;
        const ContestState& state;
        const Feed& feed;
    };

    explicit LiveFeed(const EventStore& store) : store_(store) {}

    // Applies stored events until the feed has `event_count` of them, or until a stop is requested. Now and then it
    // asks for a copy of the contest's own state, so that the two states can share the memory of their submissions.
    void catch_up(std::size_t event_count, const std::function<ContestState()>& copy_state,
                  const std::stop_token& stop) {
        const std::lock_guard catching_up(catch_up_mutex_);
        if (event_count < shared_at_ + events_between_sharing) return apply_events(event_count, {}, stop);
        ContestState copy = copy_state();
        shared_at_ = copy.event_count;
        apply_events(copy.event_count, copy.submissions, stop);
        const std::lock_guard lock(mutex_);
        if (state_.event_count == copy.event_count) std::swap(state_, copy);
    }

    Reader read() { return {std::shared_lock(mutex_), state_, feed_}; }
    // For a thread that must not wait. Returns nothing while events are being applied.
    std::optional<Reader> try_read() {
        std::shared_lock lock(mutex_, std::try_to_lock);
        return lock ? std::optional(Reader{std::move(lock), state_, feed_}) : std::nullopt;
    }

private:
    static constexpr std::size_t batch_size = 250;
    static constexpr std::size_t events_between_sharing = 10'000;

    void apply_events(std::size_t event_count, const SubmissionList& shared, const std::stop_token& stop) {
        while (state_.event_count < event_count && !stop.stop_requested()) {
            const auto events = store_.read_events(last_place_, std::min(event_count - state_.event_count, batch_size));
            if (events.empty()) throw InternalError("the contest's log has lost events");
            const std::lock_guard lock(mutex_);
            for (const LoggedEvent& logged : events) {
                state_.apply(logged);
                feed_.on_event(state_, logged);
                // Freed at once, the memory is used again. Freed at the end, it would be left in small pieces.
                if (const auto* judged = std::get_if<SubmissionJudged>(&logged.event))
                    state_.submissions.share_if_equal(judged->submission, shared);
            }
        }
    }

    const EventStore& store_;
    std::mutex catch_up_mutex_;  // Guards the next two. It is taken before mutex_ and before the contest's lock.
    std::int64_t last_place_ = 0;
    std::size_t shared_at_ = 0;
    std::shared_mutex mutex_;
    ContestState state_;
    Feed feed_;
};

}  // namespace xorjudge::contest
