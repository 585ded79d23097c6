// Tells open pages that the contest has changed.
//
// A page keeps one stream of server-sent events open, and a CLICS client keeps the event feed open. A stream that has
// nothing to send sleeps under a topic, until the broadcast thread wakes that topic.
#pragma once

#include "contest/server/routes/request_context.hpp"

namespace xorjudge::contest {

// A page's stream. It carries only the notifier's counters: when one rises, the page fetches its data again.
http::Response get_live_updates(const RequestContext& context);

// The broadcast thread. It wakes a team's streams and the jury's streams at once. It wakes all streams at most once a
// second, and at most 2,000 in a second, because each page then sends requests. It also ticks the contest's clock ten
// times a second.
void broadcast_changes(const std::stop_token& stop, SharedContest& contest, http::Server& server);

// The feed's thread. It keeps the LiveFeed up to date, and wakes the event feeds.
void follow_log(const std::stop_token& stop, SharedContest& contest, http::Server& server);

}  // namespace xorjudge::contest
