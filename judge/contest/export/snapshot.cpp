#include "contest/export/snapshot.hpp"

#include "contest/config/contest_config.hpp"
#include "contest/storage/event_store.hpp"

namespace xorjudge::contest {

ContestSnapshot read_snapshot(const fs::path& folder, bool with_feed) {
    ContestSnapshot snapshot;
    const auto apply = [&](const LoggedEvent& logged) {
        snapshot.state.apply(logged);
        if (with_feed) snapshot.feed.on_event(snapshot.state, logged);
    };
    if (has_database(folder)) EventStore(folder).replay(apply);
    const Time now = std::max(wall_clock(), snapshot.state.last_event_at);
    if (snapshot.state.event_count == 0) {
        for (const Event& event : config_change_events(snapshot.state, read_contest_config(folder), now))
            apply({event, now});
    }
    apply({ClockTicked{}, now});
    return snapshot;
}

}  // namespace xorjudge::contest
