// The pages themselves, the problems, and what every page shows.
#include <fmt/core.h>

#include <algorithm>

#include "contest/model/ranking/ranking.hpp"
#include "contest/server/routes/routes.hpp"
#include "report/markdown.hpp"

namespace xorjudge::contest {
namespace {

http::Response asset_response(const RequestContext& context, const std::string& name) {
    const auto found = context.server.assets.find(name);
    if (found == context.server.assets.end()) throw ContestError(ErrorKind::not_found, "there is no such file");
    return found->second.respond(context.request);
}

Json optional_time_to_json(const std::optional<Time>& time) {
    return time ? Json(to_stored(*time)) : Json();
}

Json problems_to_json(const ContestService& service, const Team* team) {
    const ContestState& history = service.state();
    Json list = Json::array();
    for (const ContestProblem& task : history.problems) {
        Json& shown =
            list.emplace_back(Json{{"id", task.id},
                                   {"label", task.label},
                                   {"name", task.name},
                                   {"rgb", task.rgb},
                                   {"color", task.color},
                                   {"time_limit", task.time_limit.count()},
                                   {"memory_mib", service.problem(task.id)->prepared.problem.limits.memory.whole_mib()},
                                   {"paused", history.paused_problems.contains(task.id)}});
        for (const std::size_t id : team != nullptr ? team->submissions : std::vector<std::size_t>{}) {
            const Submission& submission = history.submission(id);
            if (submission.problem != task.id || submission.is_ignored || submission.is_late ||
                member(shown, "progress") == "solved")
                continue;
            shown["progress"] =
                submission.result && submission.result->verdict == Verdict::AC && !submission.result->is_partial
                    ? "solved"
                    : "tried";
        }
    }
    return list;
}

http::Response get_state(const RequestContext& context) {
    const auto service = context.write();
    const ContestState& history = service->state();
    const Rules& rules = history.rules;
    const Phases phases = history.phases_at(service->now());
    const Viewer& viewer = context.viewer;
    const Team* team = history.find_team(viewer.team);
    Json state{{"id", rules.id},
               {"name", rules.name},
               {"zone", rules.zone},
               {"created", to_stored(history.created_at)},
               {"now", to_stored(service->now())},
               {"start", optional_time_to_json(rules.start)},
               {"duration", rules.duration.count()},
               {"freezes_at", rules.freezes_at ? Json(rules.freezes_at->count()) : Json()},
               {"scoring", rules.ranking->shows_scores},
               {"penalty", rules.penalty / Minutes(1)},
               {"virtual", rules.is_virtual},
               {"started", phases.started.has_value()},
               {"ended", phases.ended.has_value()},
               {"frozen", phases.is_frozen()},
               {"thawed", phases.thawed.has_value()},
               {"finalized", phases.finalized.has_value()},
               {"role", std::array{"visitor", "team", "staff", "jury"}.at(static_cast<std::size_t>(viewer.role))},
               {"username", viewer.username},
               {"token", context.session.empty() ? "" : csrf_token(context.session)},
               {"problems",
                can_see_problems(history, viewer, service->now()) ? problems_to_json(*service, team) : Json::array()}};
    state["languages"] = languages_to_json(history.languages);
    // For the jury those that lack an answer; for others, all that the jury has told them.
    std::set<std::size_t> messages;
    for (const Clarification& clarification : history.clarifications) {
        if (viewer.is_jury() ? !clarification.from.empty()
                             : clarification.from.empty() && can_see_clarification(clarification, viewer))
            messages.insert(clarification.id);
        if (viewer.is_jury() && clarification.from.empty()) messages.erase(clarification.reply_to.value_or(0));
    }
    state["messages"] = messages.size();
    if (viewer.is_jury()) {
        state["alerts"] = service->alerts();
        state["errors"] = std::ranges::count_if(history.submissions, &Submission::has_judging_error);
    }
    if (team != nullptr)
        state["team"] = {{"id", team->id},
                         {"name", team->name},
                         {"own_start", optional_time_to_json(team->virtual_start)},
                         {"has_submitted", !team->submissions.empty()},
                         {"disqualified", team->is_disqualified}};
    return json_response(state);
}

// Only counts: a page that sees one rise asks for what it shows.
http::Response get_live(const RequestContext& context) {
    const auto pull = [&hall = context.server.contest, viewer = context.viewer, still_holds = context.is_still_valid,
                       said = std::string(), spoke_at = Clock::now()]() mutable -> std::optional<std::string> {
        if (!still_holds()) return std::nullopt;
        const auto service = hall.read();
        std::string message =
            fmt::format("retry: 1000\ndata: {{\"board\":{},\"notices\":{},\"own\":{}}}\n\n",
                        service->feed().changes(false).count, service->public_version(), service->version_for(viewer));
        if (message == said && elapsed_since(spoke_at) < std::chrono::seconds(15)) return "";
        spoke_at = Clock::now();
        return said = std::move(message);
    };
    return {.type = "text/event-stream",
            .stream = http::Stream{context.viewer.is_jury() ? "jury" : "team " + context.viewer.team, pull}};
}

std::shared_ptr<const LoadedProblem> readable_problem(const RequestContext& context) {
    const auto service = context.write();
    if (!can_see_problems(service->state(), context.viewer, service->now()))
        throw ContestError(ErrorKind::forbidden, "the contest has not started");
    auto problem = service->problem(context.path_parameters[0]);
    if (!problem) throw ContestError(ErrorKind::not_found, "there is no such problem");
    return problem;
}

http::Response get_problem(const RequestContext& context) {
    const auto problem = readable_problem(context);
    Strings downloads;
    for (const File& file : problem->public_files.downloads) downloads.push_back(file.name);
    const Problem& package = problem->prepared.problem;
    return json_response({{"html", report::markdown_html(problem->public_files.statement)},
                          {"downloads", downloads},
                          {"samples", sample_count(package)}});
}

http::Response get_problem_file(const RequestContext& context) {
    const auto problem = readable_problem(context);
    const std::string& name = context.path_parameters[1];
    const File* figure = find_file(problem->public_files.figures, name);
    const File* file = figure != nullptr ? figure : find_file(problem->public_files.downloads, name);
    if (file == nullptr) throw ContestError(ErrorKind::not_found, "there is no such file");
    if (name != "statement.pdf")
        return figure != nullptr ? download_response(name, file->content, media_type_for(name))
                                 : download_response(name, file->content);
    // Shown in place, by a viewer that the usual policy would stop.
    return {.type = "application/pdf",
            .file = file->content.path(),
            .headers = {{"Content-Security-Policy", "frame-ancestors 'none'"}}};
}

http::Response post_virtual_start(const RequestContext& context) {
    const auto service = context.write();
    service->record(context.viewer.username, {decide_virtual_start(service->state(), context.viewer, service->now())});
    return json_response(Json::object());
}

}  // namespace

std::vector<Route> page_routes() {
    using enum RequiredRole;
    std::vector<Route> routes{
        {"GET", "/assets/{*}", anyone,
         [](const RequestContext& context) { return asset_response(context, context.path_parameters[0]); }},
        {"GET", "/site/state", anyone, get_state},
        {"GET", "/site/live", anyone, get_live},
        {"GET", "/site/problems/{}", anyone, get_problem},
        {"GET", "/site/problems/{}/{*}", anyone, get_problem_file},
        {"POST", "/site/own-start", team, post_virtual_start}};
    // One page shows them all. DOMjudge's submit script sends people to the last.
    for (const std::string& page : split_words("/ /sign-in /problems/{} /submissions /submissions/{} /board /reveal "
                                               "/messages /balloons /jury /jury/{} /team/submission/{}"))
        routes.push_back(
            {"GET", page, anyone, [](const RequestContext& context) { return asset_response(context, "index.html"); }});
    return routes;
}

}  // namespace xorjudge::contest
