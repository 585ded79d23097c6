// What only the jury sees and does: the queue, rejudging, the log and the schedule.
#include <algorithm>
#include <ranges>

#include "contest/model/event_text.hpp"
#include "contest/model/outstanding.hpp"
#include "contest/model/preview.hpp"
#include "contest/server/routes/routes.hpp"
#include "contest/server/service/loading.hpp"
#include "contest/storage/event_format.hpp"

namespace xorjudge::contest {
namespace {

constexpr std::size_t max_listed = 200;

http::Response get_queue(const RequestContext& context) {
    const auto [state, now] = context.copy_state();
    const Strings competing = state.phases_at(now).ended ? teams_still_competing(state, now) : Strings{};
    const std::vector<QueueEntry> in_progress = context.read()->in_progress();
    Json waiting = Json::array();
    Json judging_errors = Json::array();
    std::size_t count = 0;
    std::map<std::string, std::size_t> outdated;
    for (const Submission& submission : state.submissions) {
        if (is_outdated(state, submission) && !submission.is_ignored) ++outdated[submission.problem];
        if (submission.has_judging_error() && judging_errors.size() < max_listed)
            judging_errors.push_back(submission_to_json(state, submission, context.viewer));
        if (!submission.awaits_result || ++count > max_listed) continue;
        waiting.push_back(submission_to_json(state, submission, context.viewer));
        waiting.back()["judging"] = std::ranges::count(in_progress, submission.id, &QueueEntry::submission) > 0;
    }
    return json_response({{"judges", context.server.local_threads},
                          {"count", count},
                          {"waiting", waiting},
                          {"errors", judging_errors},
                          {"outdated", outdated},
                          {"competing", describe_outstanding_work(state, {.competing_teams = competing})},
                          {"late", std::ranges::count_if(state.submissions, &Submission::is_late)}});
}

http::Response get_outstanding(const RequestContext& context) {
    const auto [state, now] = context.copy_state();
    OutstandingWork outstanding = find_outstanding_work(state, now);
    // The jury may choose to keep outdated results, so they are listed apart.
    const OutstandingWork outdated{.outdated = std::exchange(outstanding.outdated, {})};
    return json_response({{"obstacles", describe_outstanding_work(state, outstanding)},
                          {"outdated", describe_outstanding_work(state, outdated)}});
}

Json rank_changes_to_json(const Preview& preview) {
    const auto summary = [](const ScoreboardRow& row) {
        return Json{{"rank", row.rank}, {"score", row.score}, {"penalty", row.penalty / Minutes(1)}};
    };
    Json rank_changes_json = Json::array();
    for (const RankChange& rank_change : preview.rank_changes | std::views::take(max_listed))
        rank_changes_json.push_back({{"name", rank_change.team_name},
                                     {"before", summary(rank_change.before)},
                                     {"after", summary(rank_change.after)}});
    return rank_changes_json;
}

http::Response get_rejudging(const RequestContext& context) {
    const auto [state, now] = context.copy_state();
    Json changes = Json::array();
    std::size_t changed = 0;
    std::size_t waiting = 0;
    std::set<std::string> paused;
    for (const std::size_t id : state.rejudging) {
        const Submission& submission = state.submission(id);
        if (submission.awaits_result && state.paused_problems.contains(submission.problem))
            paused.insert(submission.problem);
        if (submission.awaits_result && state.find_problem(submission.problem) != nullptr) ++waiting;
        const auto& proposed = submission.proposed;
        const auto& result = submission.result;
        const bool differs =
            proposed != nullptr && (proposed->verdict != result->verdict || proposed->score != result->score);
        if (differs && ++changed <= max_listed)
            changes.push_back(submission_to_json(state, submission, context.viewer));
    }
    Preview preview;
    if (!state.rejudging.empty() && waiting == 0)
        preview = preview_events(state, {RejudgingApplied{state.rejudging}}, now);
    return json_response({{"total", state.rejudging.size()},
                          {"waiting", waiting},
                          {"paused", paused},
                          {"changed", changed},
                          {"changes", changes},
                          {"moves", rank_changes_to_json(preview)}});
}

http::Response get_log(const RequestContext& context) {
    Json list = Json::array();
    const ContestState state = context.copy_state().state;
    for (const auto& [kind, data, time, actor] : context.server.contest.event_store().recent_actions(1000)) {
        const std::string text = describe_event(state, from_stored({kind, Json::parse(data)}));
        list.push_back({{"time", to_stored(time)}, {"actor", actor}, {"kind", kind}, {"text", text}});
    }
    return json_response(list);
}

http::Response post_reload(const RequestContext& context) {
    context.write()->request_reload(context.viewer);
    return json_response(Json::object(), 202);
}

http::Response post_action(const RequestContext& context) {
    const Json body = parse_json_body(context);
    context.write()->run_jury_action(context.viewer, context.path_parameters[0], body);
    return json_response();
}

http::Response preview_response(const SharedContest::StateCopy& copy, const Events& events, const Strings& warnings) {
    const Preview preview = preview_events(copy.state, events, copy.now);
    return json_response({{"effects", preview.effects},
                          {"warnings", warnings},
                          {"moves", rank_changes_to_json(preview)},
                          {"duration", copy.state.rules.duration.count()}});
}

http::Response preview_action(const RequestContext& context) {
    const Json body = parse_json_body(context);
    const SharedContest::StateCopy copy = context.copy_state();
    const std::string& action = context.path_parameters[0];
    const Events events = decide_jury_action(copy.state, action, body, copy.now);
    return preview_response(copy, events, action == "start" ? describe_checks(*context.read()) : Strings{});
}

// This reads only the three YAML files, because a changed package changes no score until the jury rejudges.
http::Response preview_reload(const RequestContext& context) try {
    const ContestConfig config = read_contest_config(context.server.contest.folder);
    const SharedContest::StateCopy copy = context.copy_state();
    const Events events = config_change_events(copy.state, config, copy.now);
    return preview_response(copy, events, diagnostic_lines(config.warnings));
} catch (const BadInput& error) {
    throw UsageError("nothing was reloaded. " + join(diagnostic_lines(error.diagnostics()), "\n"));
}

}  // namespace

std::vector<Route> jury_routes() {
    using enum RequiredRole;
    return {{"GET", "/site/jury/queue", jury, get_queue, RequestQueue::reports},
            {"GET", "/site/jury/rejudging", jury, get_rejudging, RequestQueue::reports},
            {"GET", "/site/jury/log", jury, get_log, RequestQueue::reports},
            {"GET", "/site/jury/outstanding", jury, get_outstanding, RequestQueue::reports},
            {"POST", "/site/jury/reload", jury, post_reload},
            {"POST", "/site/jury/preview/reload", jury, preview_reload, RequestQueue::reports},
            {"POST", "/site/jury/preview/{}", jury, preview_action, RequestQueue::reports},
            {"POST", "/site/jury/{}", jury, post_action}};
}

}  // namespace xorjudge::contest
