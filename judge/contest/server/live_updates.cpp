#include "contest/server/live_updates.hpp"

#include <fmt/core.h>

namespace xorjudge::contest {

using namespace std::chrono_literals;

http::Response get_live_updates(const RequestContext& context) {
    const auto pull = [&contest = context.server.contest, principal = Principal(context), last_message = std::string(),
                       last_sent_at = Clock::now()]() mutable -> std::optional<std::string> {
        if (!principal.is_still_valid()) return std::nullopt;
        const auto service = contest.read();
        std::string message =
            fmt::format("retry: 1000\ndata: {{\"board\":{},\"notices\":{},\"own\":{}}}\n\n",
                        service->notifier().scoreboard_version(), service->notifier().public_version(),
                        service->notifier().version_for(principal.viewer));
        // An unchanged message is repeated now and then, so that proxies keep the connection open.
        if (message == last_message && elapsed_since(last_sent_at) < 15s) return "";
        last_sent_at = Clock::now();
        return last_message = std::move(message);
    };
    // The staff's streams are woken at every change, but they send nothing unless their own counters have changed.
    const bool is_woken_always = context.viewer.is_jury() || context.viewer.role == Role::staff;
    const std::string topic = is_woken_always ? "jury" : "team " + context.viewer.team;
    return {.type = "text/event-stream", .stream = http::Stream{topic, pull}};
}

void broadcast_changes(const std::stop_token& stop, SharedContest& contest, http::Server& server) {
    constexpr std::size_t streams_per_turn = 32;
    constexpr Duration turn = 16ms;
    std::size_t seen_version = 0;
    std::size_t announced_notices = 0;
    std::size_t announced_scoreboard = 0;
    Clock::time_point announced_at;
    bool is_waking_all = false;  // A round wakes all the streams, a few in each turn.
    std::size_t round = 0;
    Clock::time_point next_turn;
    while (!stop.stop_requested()) {
        const std::size_t version = contest.wait_for_change(seen_version, is_waking_all ? turn : 100ms);
        Strings topics;
        if (std::exchange(seen_version, version) != version) topics = {"jury"};
        bool begins_round = false;
        {
            const auto service = contest.write();
            for (const std::string& team : service->take_notified_teams()) topics.push_back("team " + team);
            const Notifier& notifier = service->notifier();
            Duration pause = 10s;
            // The pages of a large contest ask for the scoreboard less often anyway.
            if (notifier.scoreboard_version() != announced_scoreboard)
                pause = std::clamp<Duration>(service->state().teams.size() * 2ms, 1s, pause);
            if (notifier.public_version() != announced_notices) pause = 1s;
            // A notice does not wait for the end of a round that is only about the scoreboard.
            begins_round = elapsed_since(announced_at) >= pause &&
                           (!is_waking_all || notifier.public_version() != announced_notices);
            if (begins_round) {
                announced_notices = notifier.public_version();
                announced_scoreboard = notifier.scoreboard_version();
                announced_at = Clock::now();
            }
        }
        for (const std::string& topic : topics) server.wake(topic);
        if (begins_round) round = server.begin_wake_round();
        is_waking_all = is_waking_all || begins_round;
        if (!is_waking_all || Clock::now() < next_turn) continue;
        next_turn = Clock::now() + turn;
        is_waking_all = server.wake_more(round, streams_per_turn);
    }
}

void follow_log(const std::stop_token& stop, SharedContest& contest, http::Server& server) {
    std::size_t seen_version = 0;
    std::size_t followed = 0;
    while (!stop.stop_requested()) {
        seen_version = contest.wait_for_change(seen_version, 100ms);
        const std::size_t event_count = contest.read()->state().event_count;
        if (event_count == followed) continue;
        try {
            contest.update_feed(stop);
            followed = event_count;
        } catch (const InternalError&) {
            continue;  // A request to the API meets the same error, and reports it.
        }
        server.wake("feed");
    }
}

}  // namespace xorjudge::contest
