// The pages' files, and the state that every page shows.
#include <algorithm>

#include "contest/clics/json_object.hpp"
#include "contest/clics/objects.hpp"
#include "contest/model/ranking/ranking.hpp"
#include "contest/server/authentication.hpp"
#include "contest/server/live_updates.hpp"
#include "contest/server/routes/routes.hpp"

namespace xorjudge::contest {
namespace {

// pages/app/paths.json. DOMjudge's submit script sends people to one of these paths.
constexpr const char* page_paths =
#include "paths.inc"
    ;

// One HTML file shows all the pages, so a path outside /assets/ gets that file.
http::Response get_asset(const RequestContext& context) {
    const Assets& assets = context.server.settings.assets;
    const bool is_page = !context.request.path.starts_with("/assets/");
    const auto found = assets.find(is_page ? "index.html" : context.path_parameters[0]);
    refuse_unless(found != assets.end(), ErrorKind::not_found, "there is no such file");
    return found->second.respond(context.request);
}

// "solved" or "tried", for each problem that the team has submitted to.
std::map<std::string, std::string> progress_by_problem(const ContestState& state, const Team& team) {
    std::map<std::string, std::string> progress;
    std::map<std::string, SubtaskScores> best_subtasks;
    for (const std::size_t id : team.submissions) {
        const Submission& submission = state.submission(id);
        if (submission.is_ignored || submission.is_late) continue;
        progress.try_emplace(submission.problem, "tried");
        const auto& result = submission.result;
        if (result && result->verdict == Verdict::AC && !result->is_partial) progress[submission.problem] = "solved";
        const ContestProblem* problem = state.find_problem(submission.problem);
        const bool adds_up = state.rules.ranking->adds_best_subtasks && result && problem != nullptr &&
                             result->subtasks_digest == problem->subtasks_digest;
        if (adds_up && problem->is_full_score(add_best_subtasks(best_subtasks[problem->id], result->subtasks)))
            progress[submission.problem] = "solved";
    }
    return progress;
}

// In milliseconds, for each language that has extra time.
Json language_time_limits(const ContestState& state, const ContestProblem& problem) {
    Json limits = Json::object();
    for (const ContestLanguage& language : state.languages) {
        if (language.extra_time != ExtraTime{})
            limits[language.id] = problem.time_limit_with(language.extra_time).count();
    }
    return limits;
}

bool is_outside_course(const ContestState& state, const Viewer& viewer) {
    return state.rules.is_course() && viewer.role == Role::visitor;
}

Json visible_problems_to_json(const ContestService& service, const Viewer& viewer) {
    const ContestState& state = service.state();
    Json list = Json::array();
    if (is_outside_course(state, viewer)) return list;
    const Team* team = state.find_team(viewer.team);
    const auto progress = progress_by_problem(state, team != nullptr ? *team : Team{});
    for (const ContestProblem& problem : state.problems) {
        if (!can_see_problem(state, viewer, problem, service.now())) continue;
        const auto loaded = service.problem(problem.id);
        list.push_back(json_object({{"id", problem.id},
                                    {"label", problem.label},
                                    {"name", problem.name},
                                    {"rgb", problem.rgb},
                                    {"color", problem.color},
                                    {"time_limit", problem.time_limit.count()},
                                    {"language_time_limits", language_time_limits(state, problem)},
                                    {"memory_mib", loaded->prepared.problem.limits.memory.whole_mib()},
                                    {"output_example", loaded->form.output_example},
                                    {"revision", to_stored(loaded->loaded_at)},
                                    {"paused", state.paused_problems.contains(problem.id)}},
                                   2));
        if (progress.contains(problem.id)) list.back()["progress"] = progress.at(problem.id);
        const auto cap = service.config().max_submissions;
        if (const auto used = cap && team != nullptr ? count_capped_submissions(state, *team, problem.id, service.now())
                                                     : std::nullopt)
            list.back()["submissions_left"] = cap.value() - std::min(cap.value(), *used);
    }
    return list;
}

// For the jury, the questions that have no answer. For others, all that the jury has written to them.
std::size_t count_clarifications(const ContestState& state, const Viewer& viewer) {
    if (is_outside_course(state, viewer)) return 0;
    std::set<std::size_t> ids;
    for (const Clarification& message : state.clarifications) {
        const bool is_from_jury = message.from.empty();
        if (viewer.is_jury() ? !is_from_jury : is_from_jury && can_see_clarification(message, viewer))
            ids.insert(message.id);
        if (viewer.is_jury() && is_from_jury && message.reply_to) ids.erase(*message.reply_to);
    }
    return ids.size();
}

Json page_state_to_json(const ContestService& service, const RequestContext& context) {
    const ContestState& state = service.state();
    const Rules& rules = state.rules;
    const Phases phases = state.phases_at(service.now());
    const Viewer& viewer = context.viewer;
    Json json = json_object(
        {{"id", rules.id},
         {"name", rules.name},
         {"zone", rules.zone},
         {"created", to_stored(state.created_at)},
         {"now", to_stored(service.now())},
         {"start", rules.start ? Json(to_stored(*rules.start)) : Json()},
         {"duration", rules.duration.count()},
         {"freezes_at", rules.freezes_at ? Json(rules.freezes_at->count()) : Json()},
         {"scoring", rules.ranking->shows_scores},
         {"adds_subtasks", rules.ranking->adds_best_subtasks},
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
         {"languages", Json::array()},
         {"printing", context.server.allows_printing(service) ||
                          (viewer.team.empty() && viewer.role != Role::visitor && !state.print_jobs.empty())},
         {"team_count", state.teams.size()},
         {"messages", count_clarifications(state, viewer)}},
        5);
    if (rules.is_course()) json["course"] = {{"leaderboard", rules.has_leaderboard}};
    json["problems"] = visible_problems_to_json(service, viewer);
    for (const auto& [id, name, extensions, extra_time] : state.languages)
        json["languages"].push_back(json_object({{"id", id}, {"name", name}, {"extensions", extensions}}));
    if (viewer.is_jury()) {
        json["alerts"] = service.notifier().alerts();
        json["sign_ups"] = state.waiting_sign_ups.size();
        json["errors"] = std::ranges::count_if(state.submissions, &Submission::has_judging_error);
    }
    if (const Team* team = state.find_team(viewer.team))
        json["team"] = json_object({{"id", team->id},
                                    {"name", team->name},
                                    {"own_start", team->virtual_start ? Json(to_stored(*team->virtual_start)) : Json()},
                                    {"extra_time", team->extension.count()},
                                    {"has_submitted", !team->submissions.empty()},
                                    {"disqualified", team->is_disqualified}});
    return json;
}

// Every page fetches this first, so this is where a browser gets its device cookie.
http::Response get_page_state(const RequestContext& context) {
    http::Response response = json_response(page_state_to_json(*context.read(), context));
    set_device_cookie(context, response);
    return response;
}

http::Response clarifications_response(const RequestContext& context) {
    const auto service = context.read();
    Json list = Json::array();
    for (const Clarification& message : service->state().clarifications) {
        Json object = clics_clarification(service->state(), message, context.viewer, service->now());
        if (!object.is_null()) list.push_back(std::move(object));
    }
    return json_response(list);
}

http::Response get_clarifications(const RequestContext& context) {
    return context.viewer.is_jury() ? defer_request(context, RequestQueue::reports, clarifications_response)
                                    : clarifications_response(context);
}

http::Response post_virtual_start(const RequestContext& context) {
    context.write()->start_virtual_contest(context.viewer);
    return json_response();
}

}  // namespace

std::vector<Route> page_routes() {
    std::vector<Route> routes{{"GET", "/assets/{*}", RequiredRole::anyone, get_asset},
                              {"GET", "/site/state", RequiredRole::anyone, get_page_state},
                              {"GET", "/site/live", RequiredRole::anyone, get_live_updates},
                              {"GET", "/site/clarifications", RequiredRole::audience, get_clarifications},
                              {"POST", "/site/own-start", RequiredRole::team, post_virtual_start}};
    const Json pages = Json::parse(page_paths);
    for (const Json& path : pages) routes.push_back({"GET", path.get<std::string>(), RequiredRole::anyone, get_asset});
    return routes;
}

}  // namespace xorjudge::contest
