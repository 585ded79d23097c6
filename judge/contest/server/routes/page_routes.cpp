// The pages themselves, the problems, and what every page shows.
#include <fmt/core.h>

#include <algorithm>

#include "report/markdown.hpp"
#include "contest/server/routes/routes.hpp"

namespace xorjudge::contest {
namespace {

http::Response asset_named(const Call& call, const std::string& name) {
    const auto found = call.grounds.assets.find(name);
    if (found == call.grounds.assets.end()) throw Refusal(404, "there is no such file");
    return found->second.answer(call.request);
}

Json moment(const std::optional<Time>& time) {
    return time ? Json(stored(*time)) : Json();
}

Json problem_list(const Office& office, const Team* team) {
    const History& history = office.history();
    Json list = Json::array();
    for (const Task& task : history.tasks) {
        Json& shown =
            list.emplace_back(Json{{"id", task.id},
                                   {"label", task.label},
                                   {"name", task.name},
                                   {"rgb", task.rgb},
                                   {"color", task.color},
                                   {"time_limit", task.time_limit.count()},
                                   {"memory_mib", office.problem(task.id)->prepared.problem.limits.memory.whole_mib()},
                                   {"paused", history.paused.contains(task.id)}});
        for (const std::size_t id : team != nullptr ? team->submissions : std::vector<std::size_t>{}) {
            const Submission& one = history.submission(id);
            if (one.task != task.id || one.is_ignored || one.is_late || member(shown, "progress") == "solved") continue;
            shown["progress"] =
                one.result && one.result->verdict == Verdict::AC && !one.result->is_partial ? "solved" : "tried";
        }
    }
    return list;
}

http::Response get_state(const Call& call) {
    const auto office = call.visit();
    const History& history = office->history();
    const Rules& rules = history.rules;
    const Phases phases = history.phases_at(office->now());
    const Viewer& viewer = call.viewer;
    const Team* team = history.find_team(viewer.team);
    Json state{{"id", rules.id},
               {"name", rules.name},
               {"zone", rules.zone},
               {"created", stored(history.created)},
               {"now", stored(office->now())},
               {"start", moment(rules.start)},
               {"duration", rules.duration.count()},
               {"freezes_at", rules.freezes_at ? Json(rules.freezes_at->count()) : Json()},
               {"scoring", rules.scoring},
               {"penalty", rules.penalty / Minutes(1)},
               {"virtual", rules.is_virtual},
               {"started", phases.started.has_value()},
               {"ended", phases.ended.has_value()},
               {"frozen", phases.is_frozen()},
               {"thawed", phases.thawed.has_value()},
               {"finalized", phases.finalized.has_value()},
               {"role", std::array{"visitor", "team", "staff", "jury"}.at(static_cast<std::size_t>(viewer.role))},
               {"username", viewer.username},
               {"token", call.session.empty() ? "" : forgery_token(call.session)},
               {"problems", sees_tasks(history, viewer, office->now()) ? problem_list(*office, team) : Json::array()}};
    state["languages"] = language_list(history.languages);
    // For the jury those that lack an answer; for others, all that the jury has told them.
    std::set<std::size_t> messages;
    for (const Clarification& one : history.clarifications) {
        if (viewer.is_jury() ? !one.from.empty() : one.from.empty() && sees(one, viewer)) messages.insert(one.id);
        if (viewer.is_jury() && one.from.empty()) messages.erase(one.reply_to);
    }
    state["messages"] = messages.size();
    if (viewer.is_jury()) {
        state["alerts"] = office->alerts();
        state["errors"] = std::ranges::count_if(history.submissions, [](const Submission& one) {
            return one.result && one.result->verdict == Verdict::JE && !one.is_ignored;
        });
    }
    if (team != nullptr)
        state["team"] = {{"id", team->id},
                         {"name", team->name},
                         {"own_start", moment(team->own_start)},
                         {"has_submitted", !team->submissions.empty()},
                         {"disqualified", team->is_disqualified}};
    return json_response(state);
}

// Only counts: a page that sees one rise asks for what it shows.
http::Response get_live(const Call& call) {
    const auto pull = [&hall = call.grounds.hall, viewer = call.viewer, still_holds = call.still_holds,
                       said = std::string(), spoke_at = Clock::now()]() mutable -> std::optional<std::string> {
        if (!still_holds()) return std::nullopt;
        const auto office = hall.look();
        std::string news =
            fmt::format("retry: 1000\ndata: {{\"board\":{},\"notices\":{},\"own\":{}}}\n\n",
                        office->feed().changes(false).count, office->notices(), office->news_for(viewer));
        if (news == said && since(spoke_at) < std::chrono::seconds(15)) return "";
        spoke_at = Clock::now();
        return said = std::move(news);
    };
    return {.type = "text/event-stream",
            .stream = http::Stream{call.viewer.is_jury() ? "jury" : "team " + call.viewer.team, pull}};
}

std::shared_ptr<const SetProblem> readable_problem(const Call& call) {
    const auto office = call.visit();
    if (!sees_tasks(office->history(), call.viewer, office->now())) throw Refusal(403, "the contest has not started");
    auto problem = office->problem(call.arguments[0]);
    if (!problem) throw Refusal(404, "there is no such problem");
    return problem;
}

http::Response get_problem(const Call& call) {
    const auto problem = readable_problem(call);
    Words downloads;
    for (const File& file : problem->papers.downloads) downloads.push_back(file.name);
    const Problem& package = problem->prepared.problem;
    return json_response({{"html", markdown_html(problem->papers.statement)},
                          {"downloads", downloads},
                          {"samples", sample_count(package)}});
}

http::Response get_problem_file(const Call& call) {
    const auto problem = readable_problem(call);
    const std::string& name = call.arguments[1];
    const File* figure = find_file(problem->papers.figures, name);
    const File* file = figure != nullptr ? figure : find_file(problem->papers.downloads, name);
    if (file == nullptr) throw Refusal(404, "there is no such file");
    if (name != "statement.pdf")
        return figure != nullptr ? download(name, file->content, media_type_of(name)) : download(name, file->content);
    // Shown in place, by a viewer that the usual policy would stop.
    return {.type = "application/pdf",
            .file = file->content.path(),
            .headers = {{"Content-Security-Policy", "frame-ancestors 'none'"}}};
}

http::Response post_own_start(const Call& call) {
    const auto office = call.visit();
    office->record(call.viewer.username, {decide_own_start(office->history(), call.viewer, office->now())});
    return json_response(Json::object());
}

}  // namespace

std::vector<Route> page_routes() {
    using enum Audience;
    std::vector<Route> routes{
        {"GET", "/assets/{*}", anyone, [](const Call& call) { return asset_named(call, call.arguments[0]); }},
        {"GET", "/site/state", anyone, get_state},
        {"GET", "/site/live", anyone, get_live},
        {"GET", "/site/problems/{}", anyone, get_problem},
        {"GET", "/site/problems/{}/{*}", anyone, get_problem_file},
        {"POST", "/site/own-start", teams, post_own_start}};
    // One page shows them all. DOMjudge's submit script sends people to the last.
    for (const std::string& page : split_words("/ /sign-in /problems/{} /submissions /submissions/{} /board /reveal "
                                               "/messages /balloons /jury /jury/{} /team/submission/{}"))
        routes.push_back({"GET", page, anyone, [](const Call& call) { return asset_named(call, "index.html"); }});
    return routes;
}

}  // namespace xorjudge::contest
