// What only the jury sees and does.
#include <algorithm>
#include <ranges>

#include "contest/model/outstanding.hpp"
#include "contest/model/preview.hpp"
#include "contest/server/routes/routes.hpp"

namespace xorjudge::contest {
namespace {

constexpr std::size_t max_listed = 200;

http::Response get_queue(const RequestContext& context) {
    const auto service = context.write();
    const ContestState& state = service->state();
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
        waiting.back()["judging"] =
            std::ranges::count(service->in_progress(), submission.id, &QueueEntry::submission) > 0;
    }
    return json_response({{"judges", context.server.judging.local_threads},
                          {"count", count},
                          {"waiting", waiting},
                          {"errors", judging_errors},
                          {"outdated", outdated},
                          {"late", std::ranges::count_if(state.submissions, &Submission::is_late)}});
}

http::Response get_outstanding(const RequestContext& context) {
    const auto service = context.write();
    OutstandingWork outstanding = find_outstanding_work(service->state(), service->now());
    const Strings outdated =
        describe_outstanding_work(service->state(), {.outdated = std::exchange(outstanding.outdated, {})});
    return json_response(
        {{"obstacles", describe_outstanding_work(service->state(), outstanding)}, {"outdated", outdated}});
}

Json rank_changes_to_json(const Preview& preview) {
    const auto summary = [](const ScoreboardRow& row) {
        return Json{{"rank", row.rank}, {"score", row.score}, {"penalty", row.penalty / Minutes(1)}};
    };
    Json moves = Json::array();
    for (const RankChange& move : preview.rank_changes | std::views::take(max_listed))
        moves.push_back({{"name", move.team_name}, {"before", summary(move.before)}, {"after", summary(move.after)}});
    return moves;
}

http::Response get_rejudging(const RequestContext& context) {
    const auto service = context.write();
    const ContestState& state = service->state();
    Json changes = Json::array();
    std::size_t changed = 0;
    std::size_t waiting = 0;
    for (const std::size_t id : state.rejudging) {
        const Submission& submission = state.submission(id);
        waiting += submission.awaits_result && state.find_problem(submission.problem) != nullptr ? 1U : 0U;
        const bool differs = submission.proposed && (submission.proposed->verdict != submission.result->verdict ||
                                                     submission.proposed->score != submission.result->score);
        if (differs && ++changed <= max_listed)
            changes.push_back(submission_to_json(state, submission, context.viewer));
    }
    Preview preview;
    if (!state.rejudging.empty() && waiting == 0)
        preview = preview_events(state, {RejudgingApplied{state.rejudging}}, service->now());
    return json_response({{"total", state.rejudging.size()},
                          {"waiting", waiting},
                          {"changed", changed},
                          {"changes", changes},
                          {"moves", rank_changes_to_json(preview)}});
}

http::Response get_teams(const RequestContext& context) {
    const auto service = context.write();
    Json list = Json::array();
    for (const auto& [username, account] : service->state().accounts) {
        Json& shown = list.emplace_back(Json{{"username", username}, {"type", account.type}});
        if (const Team* team = service->state().find_team(account.team))
            shown.update({{"team", team->id},
                          {"name", team->name},
                          {"organization", team->organization},
                          {"hidden", team->is_hidden || team->is_guest},
                          {"disqualified", team->is_disqualified},
                          {"submissions", team->submissions.size()}});
    }
    return json_response(list);
}

http::Response get_log(const RequestContext& context) {
    Json list = Json::array();
    for (const LogRow& entry : context.write()->event_store().recent_actions(1000))
        list.push_back({{"time", to_stored(entry.time)},
                        {"actor", entry.actor},
                        {"kind", entry.kind},
                        {"data", truncate_text(entry.data, 300)}});
    return json_response(list);
}

http::Response get_test_case(const RequestContext& context) {
    const auto problem = context.write()->problem(context.path_parameters[0]);
    const fs::path name = context.path_parameters[1];
    if (problem && (name.extension() == ".in" || name.extension() == ".ans")) {
        const auto& cases = problem->prepared.problem.cases;
        const auto test = std::ranges::find(cases, fs::path(name).replace_extension().string(), &TestCase::name);
        if (test != cases.end())
            return download_response(name, name.extension() == ".in" ? *test->input : *test->answer);
    }
    throw ContestError(ErrorKind::not_found, "there is no such case");
}

http::Response reset_password_response(const RequestContext& context, const std::string& username) {
    return json_response(
        {{"username", username}, {"password", context.server.contest.auth().reset_password(username)}});
}

http::Response post_team(const RequestContext& context) {
    const Json body = parse_json_body(context);
    Team team{{{},
               std::string(trimmed(text_member(body, "name", true))),
               std::string(trimmed(text_member(body, "organization")))},
              member(body, "hidden") == true};
    if (team.name.empty() || validate_name(team.name + team.organization))
        throw UsageError(
            "give the team a name; with its organization it may have 200 bytes, and no control characters");
    {
        const auto service = context.write();
        const ContestState& state = service->state();
        if (state.accounts.size() >= max_accounts)
            throw ContestError(ErrorKind::forbidden, "a contest may have at most 10,000 accounts");
        std::set<std::string> taken;
        for (const auto& [username, account] : state.accounts) taken.insert({account.id, lowercase(username)});
        // Not the next number, which a line added to accounts.yaml would also want.
        for (std::size_t i = 1; team.id.empty() || state.teams.contains(team.id) || taken.contains(team.id); ++i)
            team.id = "late" + std::to_string(i);
        service->record(context.viewer.username,
                        {TeamUpdated{team, team.is_hidden}, AccountUpdated{{team.id, team.id, "team", team.id}}});
    }
    return reset_password_response(context, team.id);
}

http::Response post_password(const RequestContext& context) {
    const std::string username = text_member(parse_json_body(context), "username", true);
    {
        const auto service = context.write();
        if (!service->state().accounts.contains(username))
            throw ContestError(ErrorKind::not_found, "there is no such account");
        service->record(context.viewer.username, {PasswordReset{username}});
    }
    return reset_password_response(context, username);
}

http::Response post_reload(const RequestContext& context) {
    context.server.contest.request_reload(context.viewer.username);
    return json_response(Json::object(), 202);
}

http::Response post_action(const RequestContext& context) {
    const Json body = parse_json_body(context);
    const auto service = context.write();
    const std::string& action = context.path_parameters[0];
    std::vector<Event> entries = decide_jury_action(service->state(), action, body, service->now());
    const bool shortens = action == "extend" && parse_duration(text_member(body, "by")) < Millis::zero();
    if (shortens && !body.contains("previewed_duration"))
        throw ContestError(ErrorKind::conflict,
                           "this must be confirmed first. " +
                               join(preview_events(service->state(), entries, service->now()).effects, " "));
    service->record(context.viewer.username, entries);
    return json_response(Json::object());
}

http::Response preview_response(const ContestService& service, const std::vector<Event>& entries,
                                const Strings& warnings = {}) {
    const Preview preview = preview_events(service.state(), entries, service.now());
    return json_response({{"effects", preview.effects},
                          {"warnings", warnings},
                          {"moves", rank_changes_to_json(preview)},
                          {"duration", service.state().rules.duration.count()}});
}

http::Response preview_action(const RequestContext& context) {
    const Json body = parse_json_body(context);
    const auto service = context.write();
    return preview_response(*service,
                            decide_jury_action(service->state(), context.path_parameters[0], body, service->now()));
}

Strings diagnostic_lines(const Diagnostics& diagnostics) {
    Strings lines;
    for (const Diagnostic& diagnostic : diagnostics)
        lines.push_back(describe(diagnostic.position) + ": " + diagnostic.message);
    return lines;
}

// Of the three YAML files alone, since a changed package changes no score.
http::Response preview_reload(const RequestContext& context) {
    try {
        const ContestConfig config = read_contest_config(context.read()->folder());
        const auto service = context.write();
        return preview_response(*service, config_change_events(service->state(), config, service->now()),
                                diagnostic_lines(config.warnings));
    } catch (const BadInput& error) {
        throw UsageError("nothing was reloaded. " + join(diagnostic_lines(error.diagnostics()), "\n"));
    }
}

}  // namespace

std::vector<Route> jury_routes() {
    using enum RequiredRole;
    return {{"GET", "/site/jury/queue", jury, get_queue},
            {"GET", "/site/jury/rejudging", jury, get_rejudging},
            {"GET", "/site/jury/teams", jury, get_teams},
            {"GET", "/site/jury/log", jury, get_log},
            {"GET", "/site/jury/cases/{}/{*}", jury, get_test_case},
            {"POST", "/site/jury/teams", jury, post_team},
            {"POST", "/site/jury/password", jury, post_password},
            {"POST", "/site/jury/reload", jury, post_reload},
            {"GET", "/site/jury/outstanding", jury, get_outstanding},
            {"POST", "/site/jury/preview/reload", jury, preview_reload},
            {"POST", "/site/jury/preview/{}", jury, preview_action},
            {"POST", "/site/jury/{}", jury, post_action}};
}

}  // namespace xorjudge::contest
