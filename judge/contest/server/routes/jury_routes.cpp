// What only the jury sees and does.
#include <algorithm>
#include <ranges>

#include "contest/model/outstanding.hpp"
#include "contest/model/preview.hpp"
#include "contest/server/routes/routes.hpp"

namespace xorjudge::contest {
namespace {

constexpr std::size_t most_listed = 200;

http::Response get_queue(const Call& call) {
    const auto office = call.visit();
    const History& history = office->history();
    Json waiting = Json::array();
    Json broken = Json::array();
    std::size_t count = 0;
    std::map<std::string, std::size_t> outdated;
    for (const Submission& one : history.submissions) {
        if (is_outdated(history, one) && !one.is_ignored) ++outdated[one.task];
        if (one.result && one.result->verdict == Verdict::JE && !one.is_ignored && broken.size() < most_listed)
            broken.push_back(submission_row(history, one, call.viewer));
        if (!one.is_awaited || ++count > most_listed) continue;
        waiting.push_back(submission_row(history, one, call.viewer));
        waiting.back()["judging"] = std::ranges::count(office->under_way(), one.id, &Ticket::submission) > 0;
    }
    return json_response({{"judges", call.grounds.judges.own},
                          {"count", count},
                          {"waiting", waiting},
                          {"errors", broken},
                          {"outdated", outdated},
                          {"late", std::ranges::count_if(history.submissions, &Submission::is_late)}});
}

http::Response get_outstanding(const Call& call) {
    const auto office = call.visit();
    Outstanding outstanding = outstanding_in(office->history(), office->now());
    const Words outdated =
        outstanding_sentences(office->history(), {.outdated = std::exchange(outstanding.outdated, {})});
    return json_response(
        {{"obstacles", outstanding_sentences(office->history(), outstanding)}, {"outdated", outdated}});
}

Json move_list(const Preview& preview) {
    const auto summary = [](const Standing& row) {
        return Json{{"rank", row.rank}, {"score", row.score}, {"penalty", row.penalty / Minutes(1)}};
    };
    Json moves = Json::array();
    for (const Move& move : preview.moves | std::views::take(most_listed))
        moves.push_back({{"name", move.team_name}, {"before", summary(move.before)}, {"after", summary(move.after)}});
    return moves;
}

http::Response get_rejudging(const Call& call) {
    const auto office = call.visit();
    const History& history = office->history();
    Json changes = Json::array();
    std::size_t changed = 0;
    std::size_t waiting = 0;
    for (const std::size_t id : history.rejudging) {
        const Submission& one = history.submission(id);
        waiting += one.is_awaited && history.find_task(one.task) != nullptr ? 1U : 0U;
        const bool differs =
            one.proposed && (one.proposed->verdict != one.result->verdict || one.proposed->score != one.result->score);
        if (differs && ++changed <= most_listed) changes.push_back(submission_row(history, one, call.viewer));
    }
    Preview preview;
    if (!history.rejudging.empty() && waiting == 0)
        preview = preview_of(history, {{"apply-rejudge", {{"submissions", history.rejudging}}}}, office->now());
    return json_response({{"total", history.rejudging.size()},
                          {"waiting", waiting},
                          {"changed", changed},
                          {"changes", changes},
                          {"moves", move_list(preview)}});
}

http::Response get_teams(const Call& call) {
    const auto office = call.visit();
    Json list = Json::array();
    for (const auto& [username, account] : office->history().accounts) {
        Json& shown = list.emplace_back(Json{{"username", username}, {"type", account.type}});
        if (const Team* team = office->history().find_team(account.team))
            shown.update({{"team", team->id},
                          {"name", team->name},
                          {"organization", team->organization},
                          {"hidden", team->is_hidden || team->is_guest},
                          {"disqualified", team->is_disqualified},
                          {"submissions", team->submissions.size()}});
    }
    return json_response(list);
}

http::Response get_log(const Call& call) {
    Json list = Json::array();
    for (const Entry& entry : call.visit()->ledger().actions(1000))
        list.push_back({{"time", stored(entry.time)},
                        {"actor", entry.actor},
                        {"kind", entry.kind},
                        {"data", clipped(dumped(entry.data), 300)}});
    return json_response(list);
}

http::Response get_case(const Call& call) {
    const auto problem = call.visit()->problem(call.arguments[0]);
    const fs::path name = call.arguments[1];
    if (problem && (name.extension() == ".in" || name.extension() == ".ans")) {
        const auto& cases = problem->prepared.problem.cases;
        const auto test = std::ranges::find(cases, fs::path(name).replace_extension().string(), &Case::name);
        if (test != cases.end()) return download(name, name.extension() == ".in" ? *test->input : *test->answer);
    }
    throw Refusal(404, "there is no such case");
}

http::Response new_password(const Call& call, const std::string& username) {
    return json_response({{"username", username}, {"password", call.grounds.hall.keys().reset_password(username)}});
}

http::Response post_team(const Call& call) {
    const Json body = body_of(call);
    Team team{{{},
               std::string(trimmed(text_member(body, "name", true))),
               std::string(trimmed(text_member(body, "organization")))},
              member(body, "hidden") == true};
    if (team.name.empty() || !objection_to_name(team.name + team.organization).empty())
        throw UsageError(
            "give the team a name; with its organization it may have 200 bytes, and no control characters");
    {
        const auto office = call.visit();
        const History& history = office->history();
        if (history.accounts.size() >= most_accounts) throw Refusal(403, "a contest may have at most 10,000 accounts");
        std::set<std::string> taken;
        for (const auto& [username, account] : history.accounts) taken.insert({account.id, lowercase(username)});
        // Not the next number, which a line added to accounts.yaml would also want.
        for (std::size_t i = 1; team.id.empty() || history.teams.contains(team.id) || taken.contains(team.id); ++i)
            team.id = "late" + std::to_string(i);
        office->record(call.viewer.username, {team_entry(team), account_entry({team.id, team.id, "team", team.id})});
    }
    return new_password(call, team.id);
}

http::Response post_password(const Call& call) {
    const std::string username = text_member(body_of(call), "username", true);
    {
        const auto office = call.visit();
        if (!office->history().accounts.contains(username)) throw Refusal(404, "there is no such account");
        office->record(call.viewer.username, {{"password", {{"username", username}}}});
    }
    return new_password(call, username);
}

http::Response post_reload(const Call& call) {
    call.grounds.hall.ask_for_reload(call.viewer.username);
    return json_response(Json::object(), 202);
}

http::Response post_action(const Call& call) {
    const Json body = body_of(call);
    const auto office = call.visit();
    const std::string& action = call.arguments[0];
    std::vector<Entry> entries = decide_action(office->history(), action, body, office->now());
    const bool shortens = action == "extend" && parse_span(text_member(body, "by")) < Span::zero();
    if (shortens && !body.contains("previewed_duration"))
        throw Refusal(409, "this must be confirmed first. " +
                               join(preview_of(office->history(), entries, office->now()).effects, " "));
    office->record(call.viewer.username, std::move(entries));
    return json_response(Json::object());
}

http::Response preview_response(const Office& office, const std::vector<Entry>& entries, const Words& warnings = {}) {
    const Preview preview = preview_of(office.history(), entries, office.now());
    return json_response({{"effects", preview.effects},
                          {"warnings", warnings},
                          {"moves", move_list(preview)},
                          {"duration", office.history().rules.duration.count()}});
}

http::Response preview_action(const Call& call) {
    const Json body = body_of(call);
    const auto office = call.visit();
    return preview_response(*office, decide_action(office->history(), call.arguments[0], body, office->now()));
}

Words lines_of(const Diagnostics& diagnostics) {
    Words lines;
    for (const Diagnostic& one : diagnostics) lines.push_back(describe(one.position) + ": " + one.message);
    return lines;
}

// Of the three YAML files alone, since a changed package changes no score.
http::Response preview_reload(const Call& call) {
    try {
        const Setup setup = read_setup(call.look()->folder());
        const auto office = call.visit();
        return preview_response(*office, entries_for(office->history(), setup, office->now()),
                                lines_of(setup.warnings));
    } catch (const BadInput& error) {
        throw UsageError("nothing was reloaded. " + join(lines_of(error.diagnostics()), "\n"));
    }
}

}  // namespace

std::vector<Route> jury_routes() {
    using enum Audience;
    return {{"GET", "/site/jury/queue", jury, get_queue},
            {"GET", "/site/jury/rejudging", jury, get_rejudging},
            {"GET", "/site/jury/teams", jury, get_teams},
            {"GET", "/site/jury/log", jury, get_log},
            {"GET", "/site/jury/cases/{}/{*}", jury, get_case},
            {"POST", "/site/jury/teams", jury, post_team},
            {"POST", "/site/jury/password", jury, post_password},
            {"POST", "/site/jury/reload", jury, post_reload},
            {"GET", "/site/jury/outstanding", jury, get_outstanding},
            {"POST", "/site/jury/preview/reload", jury, preview_reload},
            {"POST", "/site/jury/preview/{}", jury, preview_action},
            {"POST", "/site/jury/{}", jury, post_action}};
}

}  // namespace xorjudge::contest
