// The routes of the contest's server. Each *_routes.cpp file has some handlers, and a function that lists them.
#pragma once

#include "contest/server/routes/request_context.hpp"
#include "contest/server/routes/responses.hpp"

namespace xorjudge::contest {

// Who may use a route. `account` is anyone who has signed in, and `staff` includes the jury. `audience` is
// anyone in a contest, and an account in a course.
enum class RequiredRole { anyone, audience, account, team, staff, jury, worker };

// Where a handler runs. The HTTP threads answer only what is quick and needs no commit. Each other queue has one
// thread, so that one kind of slow request delays no other kind.
enum class RequestQueue {
    by_method,    // An HTTP thread for GET, and otherwise `changes`.
    changes,      // These wait for their commit.
    sign_ins,     // These may hash a password.
    scoreboards,  // These wait for a cached scoreboard to be built.
    reports,      // These look at every submission or team. Most work on a copy of the state.
    api,          // These wait for the feed.
    workers,
};

using Handler = http::Response (*)(const RequestContext&);

// One method and path, with its handler. The router checks the role before it calls the handler, and turns what the
// handler throws into a response.
struct Route {
    std::string method;
    // "{}" matches one part of the path, and a final "{*}" matches the rest. In a pattern that starts with
    // "/api/contests/{}", the router checks the contest's id itself, and leaves it out of the path parameters.
    std::string pattern;
    RequiredRole required_role;
    Handler handler;
    RequestQueue queue = RequestQueue::by_method;
};

// Has the handler answer the request later, on that queue. A handler may return this, if only some requests are slow.
http::Response defer_request(const RequestContext& context, RequestQueue queue, Handler handler);

// The router, in contest/server/router.cpp. It authenticates a request from its headers, before the body is read, and
// returns what answers the request. The body may have 32 MiB from a worker, 2 MiB from an account, and 4 KiB from
// anyone else. Any HTTP thread may call this. Neither this function nor the handler that it returns throws.
http::RequestHandler route_request(ServerContext& server, const http::Request& head);

// In the order in which they are tried.
std::vector<Route> all_routes();

std::vector<Route> api_routes();
std::vector<Route> checklist_routes();
std::vector<Route> course_routes();
std::vector<Route> explanation_routes();
std::vector<Route> jury_routes();
std::vector<Route> marks_routes();
std::vector<Route> metrics_routes();
std::vector<Route> mistake_routes();
std::vector<Route> page_routes();
std::vector<Route> print_routes();
std::vector<Route> problem_routes();
std::vector<Route> scoreboard_routes();
std::vector<Route> sign_in_routes();
std::vector<Route> sign_up_routes();
std::vector<Route> submission_routes();
std::vector<Route> team_routes();
std::vector<Route> time_limit_routes();
std::vector<Route> worker_routes();

// The request's body, which must be a JSON object. An empty body counts as {}.
inline Json parse_json_body(const RequestContext& context) {
    Json body = context.request.body.empty() ? Json::object() : parse_json(context.request.body);
    if (!body.is_object()) throw UsageError("the request's body must be a JSON object");
    return body;
}

// ---- What several route files use

// A form on another site cannot send JSON. So a route that needs no session, and thus no CSRF token, must check this.
inline bool is_json_request(const RequestContext& context) {
    return context.request.media_type() == "application/json";
}
// The request's "password". Throws UsageError if a user may not choose it.
std::string chosen_password(const Json& request);
// Empty if the query does not have it.
inline std::string query_value(const RequestContext& context, const std::string& key) {
    const auto found = context.request.query.find(key);
    return found != context.request.query.end() ? found->second : "";
}

std::string media_type_for(const fs::path& name);

// Reads a multipart form as DOMjudge takes it, or a CLICS submission object.
SubmissionRequest parse_submission_request(const RequestContext& context);
// Throws ContestError unless the submission is the team's own, or the viewer is of the jury.
const Submission& readable_submission(const ContestState& state, const Viewer& viewer, const std::string& id);
Json submission_to_json(const ContestState& state, const Submission& submission, const Viewer& viewer);
// For the jury before the start: which problems have warnings from their check, and which are still being checked.
Strings describe_checks(const ContestService& service);
// Throws ContestError for a team whose virtual contest is running.
void require_not_in_virtual_contest(const RequestContext& context);

}  // namespace xorjudge::contest
