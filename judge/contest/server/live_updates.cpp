#include "contest/server/live_updates.hpp"

#include <fmt/core.h>

namespace xorjudge::contest {

using namespace std::chrono_literals;

http::Response get_live_updates(const RequestContext& context) {
    const auto pull = [&contest = context.server.contest, principal = Principal(context), last_message = std::string(),
                       last_sent_at = Clock::now()]() mutable -> std::optional<std::string> {
        if (!principal.is_still_valid()) return std::nullopt;
        const auto service = contest.read();
        std::string message = fmt::format("retry: 1000\ndata: {{\"board\":{},\"notices\":{},\"own\":{}}}\n\n",
                                          service->feed().changes(false).count, service->notifier().public_version(),
                                          service->notifier().version_for(principal.viewer));
        // An unchanged message is repeated now and then, so that proxies keep the connection open.
        if (message == last_message && elapsed_since(last_sent_at) < 15s) return "";
        last_sent_at = Clock::now();
        return last_message = std::move(message);
    };
    const std::string topic = context.viewer.is_jury() ? "jury" : "team " + context.viewer.team;
    return {.type = "text/event-stream", .stream = http::Stream{topic, pull}};
}

void broadcast_changes(const std::stop_token& stop, SharedContest& contest, http::Server& server) {
    std::size_t seen_version = 0;
    std::size_t announced_version = 0;
    Clock::time_point announced_at;
    bool is_waking_all = false;  // A round wakes all the streams, 40 at a time.
    std::size_t round = 0;
    while (!stop.stop_requested()) {
        const std::size_t version = contest.wait_for_change(seen_version, is_waking_all ? 10ms : 100ms);
        Strings topics;
        if (std::exchange(seen_version, version) != version) topics = {"jury", "feed"};
        std::size_t public_version = 0;
        {
            const auto service = contest.write();
            for (const std::string& team : service->take_notified_teams()) topics.push_back("team " + team);
            public_version = service->notifier().public_version() + service->feed().changes(false).count;
        }
        for (const std::string& topic : topics) server.wake(topic);
        if (!is_waking_all && elapsed_since(announced_at) >= (public_version != announced_version ? 1s : 10s)) {
            is_waking_all = true;
            round = server.begin_wake_round();
            announced_version = public_version;
            announced_at = Clock::now();
        }
        if (is_waking_all) is_waking_all = server.wake_more(round, 40);
    }
}

}  // namespace xorjudge::contest
