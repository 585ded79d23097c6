// The routes of the scoreboard, the resolver and the balloons.
#include <algorithm>
#include <ranges>

#include "contest/clics/objects.hpp"
#include "contest/model/groups.hpp"
#include "contest/model/outstanding.hpp"
#include "contest/server/page_scoreboard.hpp"
#include "contest/server/routes/routes.hpp"

namespace xorjudge::contest {
namespace {

ScoreboardInput current_scoreboard_input(SharedContest& contest, bool for_jury) {
    const auto [state, now] = contest.copy_state();
    return scoreboard_input(state, for_jury, now);
}

// With `Waits` false, this hands the request to a queue rather than wait for a build.
template <bool Waits>
http::Response get_cached_scoreboard(const RequestContext& context) {
    // Even the jury gets the public scoreboard unless it asks for its own, since its screen may be on the projector.
    const bool for_jury = context.viewer.is_jury() && context.request.query.contains("jury");
    const std::size_t version =
        for_jury ? context.read()->state().event_count : context.read()->notifier().scoreboard_version();
    const auto build = [&contest = context.server.contest, for_jury](const ScoreboardVersion* previous) {
        return ScoreboardVersion(current_scoreboard_input(contest, for_jury), previous);
    };
    auto& cache = context.server.page_scoreboards.at(for_jury ? 1 : 0);
    const auto scoreboard = Waits ? cache.get(version, build) : cache.try_get(version, build);
    return scoreboard ? scoreboard->respond(context.request)
                      : defer_request(context, RequestQueue::scoreboards, get_cached_scoreboard<true>);
}

http::Response get_virtual_scoreboard(const RequestContext& context) {
    const auto [state, now] = context.copy_state();
    const std::optional<ScoreboardInput> recorded = context.read()->config().recorded;
    return json_response(
        page_scoreboard_json(virtual_scoreboard_input(state, state.teams.at(context.viewer.team), recorded, now)));
}

// A cached scoreboard may be a moment old, so it is not enough that a new one would be empty.
void require_visible_scoreboard(const RequestContext& context) {
    const auto service = context.read();
    const Rules& rules = service->state().rules;
    forbid_unless(!rules.is_course() || rules.has_leaderboard || context.viewer.is_jury(),
                  "this course has no leaderboard");
}

bool has_virtual_start(const RequestContext& context) {
    const auto service = context.read();
    const Team* team = service->state().find_team(context.viewer.team);
    return team != nullptr && team->virtual_start;
}

http::Response get_page_scoreboard(const RequestContext& context) {
    require_visible_scoreboard(context);
    if (has_virtual_start(context)) return defer_request(context, RequestQueue::reports, get_virtual_scoreboard);
    return get_cached_scoreboard<false>(context);
}

// The marks of a course change by events that the feed does not show.
std::size_t feed_scoreboard_version(const LiveFeed::Reader& reader, bool for_jury) {
    return reader.state.rules.is_course() ? reader.state.event_count : reader.feed.changes(for_jury).count;
}

// The time in a scoreboard of the API is that of the last change in the reader's event feed.
ScoreboardInput feed_scoreboard_input(const LiveFeed::Reader& reader, bool for_jury) {
    const bool is_course = reader.state.rules.is_course();
    return scoreboard_input(reader.state, for_jury,
                            is_course ? reader.state.last_event_at : reader.feed.changes(for_jury).last);
}

http::Response get_clics_scoreboard(const RequestContext& context) {
    require_visible_scoreboard(context);
    const bool for_jury = context.viewer.is_jury();
    SharedContest& contest = context.server.contest;
    const auto group = context.request.query.find("group_id");
    const auto respond_with = [&](const ScoreboardInput& input) {
        return http::text_response(
            200, "application/json",
            clics_scoreboard_text(group != context.request.query.end() ? only_group(input, group->second) : input));
    };
    if (has_virtual_start(context)) {
        const auto [state, now] = context.copy_state();
        if (is_in_virtual_contest(state, context.viewer, now))
            return respond_with(virtual_scoreboard_input(state, state.teams.at(context.viewer.team), {}, now));
    }
    if (group != context.request.query.end()) return respond_with(feed_scoreboard_input(contest.read_feed(), for_jury));
    const auto build = [&contest, for_jury](const http::CachedBody*) {
        const ScoreboardInput input = feed_scoreboard_input(contest.feed().read(), for_jury);
        return http::CachedBody("application/json", clics_scoreboard_text(input));
    };
    const std::size_t version = feed_scoreboard_version(contest.read_feed(), for_jury);
    return context.server.api_scoreboards.at(for_jury ? 1 : 0).get(version, build)->respond(context.request);
}

http::Response get_resolver(const RequestContext& context) {
    require_not_in_virtual_contest(context);
    const std::size_t version = context.read()->notifier().scoreboard_version();
    const auto [state, now] = context.copy_state();
    const Phases phases = state.phases_at(now);
    forbid_unless(phases.ended.has_value(), "the contest has not ended");
    forbid_unless(!phases.is_frozen() || context.viewer.is_jury(), "the scoreboard is still frozen");
    OutstandingWork outstanding = find_outstanding_work(state, now, true);
    if (!context.viewer.is_jury()) outstanding.has_open_rejudging = false;
    outstanding.outdated.clear();  // These have verdicts, which the jury may keep.
    Strings awaited = describe_outstanding_work(state, outstanding);
    if (!awaited.empty() && !context.viewer.is_jury()) awaited = {"The jury has not finished judging."};
    if (!awaited.empty()) return json_response({{"waiting", awaited}});
    // The jury never gets the cached response, which may lack the last verdict.
    if (context.viewer.is_jury()) return json_response(resolver_json(scoreboard_input(state, true, now)));
    const auto build = [&contest = context.server.contest](const http::CachedBody*) {
        return http::CachedBody("application/json", dump_json(resolver_json(current_scoreboard_input(contest, false))));
    };
    return context.server.resolver.get(version, build)->respond(context.request);
}

// This uses the public scoreboard, since a balloon during the freeze would reveal a verdict.
http::Response get_balloons(const RequestContext& context) {
    struct Balloon {
        const TeamInfo* team;
        const ContestProblem* problem;
        ScoreboardCell cell;
        bool is_delivered;
    };
    const auto [state, now] = context.copy_state();
    const ScoreboardInput input = scoreboard_input(state, false, now);
    std::vector<Balloon> balloons;
    for (const ScoreboardRow& row : rank_teams(input)) {
        for (std::size_t i = 0; i < input.problems.size(); ++i) {
            if (!row.cells[i].solved) continue;
            const TeamInfo& team = input.teams[row.team];
            const bool is_delivered = state.delivered_balloons.contains({team.id, input.problems[i].id});
            balloons.push_back({&team, &input.problems[i], row.cells[i], is_delivered});
        }
    }
    std::ranges::stable_sort(balloons, {}, [](const Balloon& balloon) {
        return std::pair(balloon.is_delivered, balloon.is_delivered ? -balloon.cell.time : balloon.cell.time);
    });
    Json list = Json::array();
    for (const auto& [team, problem, cell, is_delivered] : balloons | std::views::take(500))
        list.push_back({{"team", team->id},
                        {"name", team->name},
                        {"seat", team->seat},
                        {"problem", problem->id},
                        {"minute", cell.time.count()},
                        {"first", cell.is_first},
                        {"delivered", is_delivered}});
    return json_response(list);
}

http::Response post_balloon(const RequestContext& context) {
    const Json body = parse_json_body(context);
    context.write()->set_balloon(context.viewer, body);
    return json_response();
}

}  // namespace

void require_not_in_virtual_contest(const RequestContext& context) {
    const auto service = context.read();
    forbid_unless(!is_in_virtual_contest(service->state(), context.viewer, service->now()),
                  "this shows the real results, so you can see it only after your virtual contest has ended");
}

std::vector<Route> scoreboard_routes() {
    using enum RequiredRole;
    return {{"GET", "/site/board", audience, get_page_scoreboard},
            {"GET", "/api/contests/{}/scoreboard", audience, get_clics_scoreboard, RequestQueue::api},
            {"GET", "/site/reveal", audience, get_resolver, RequestQueue::reports},
            {"GET", "/site/balloons", staff, get_balloons, RequestQueue::reports},
            {"POST", "/site/balloons", staff, post_balloon}};
}

}  // namespace xorjudge::contest
