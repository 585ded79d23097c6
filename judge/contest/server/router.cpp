// Takes each HTTP request to its route: the pages, their data under /site, the CLICS API under /api, and /work.
#include "contest/server/authentication.hpp"
#include "contest/server/routes/routes.hpp"

namespace xorjudge::contest {
namespace {

// Returns the path parameters, if the path matches.
std::optional<Strings> match_path(const Strings& wanted, const Strings& parts) {
    Strings parameters;
    for (std::size_t i = 0; i < std::min(wanted.size(), parts.size()); ++i) {
        if (wanted[i] == "{*}") {
            parameters.push_back(join({parts.begin() + static_cast<std::ptrdiff_t>(i), parts.end()}, "/"));
            return parameters;
        }
        if (wanted[i] != "{}" && wanted[i] != parts[i]) return std::nullopt;
        if (wanted[i] == "{}") parameters.push_back(parts[i]);
    }
    return wanted.size() == parts.size() ? std::optional(parameters) : std::nullopt;
}

void require_role(RequiredRole required, const RequestContext& context) {
    using enum RequiredRole;
    if (required == anyone || (required == worker && context.is_worker)) return;
    const Role role = context.viewer.role;
    if (required == audience && (role != Role::visitor || !context.read()->state().rules.is_course())) return;
    refuse_unless(role != Role::visitor, ErrorKind::unauthenticated, "sign in first");
    if (required == account) return;
    forbid_unless(required != worker, "only a worker can do this");
    if (required == team) return forbid_unless(role == Role::team, "only a team can do this");
    if (role == Role::jury || (required == staff && role == Role::staff)) return;
    throw ContestError(ErrorKind::forbidden,
                       std::string("only ") + context.read()->state().rules.jury_noun() + " can do this");
}

Bytes max_body_size(ServerContext& server, const Principal& principal, const http::Request& head) {
    if (principal.is_worker) return mib(32);
    if (principal.viewer.role == Role::visitor) return kib(4);
    const bool is_submission = head.method == "POST" && head.path.ends_with("/submissions");
    const bool may_have_outputs =
        is_submission && std::ranges::any_of(server.contest.read()->state().problems, &ContestProblem::is_output_only);
    // Both leave room for the largest submission in base64.
    return may_have_outputs ? mib(24) : mib(2);
}

std::vector<std::pair<Route, Strings>> routes_with_split_patterns() {
    std::vector<std::pair<Route, Strings>> routes;
    for (const Route& route : all_routes()) routes.emplace_back(route, split(route.pattern, '/'));
    return routes;
}

http::Response dispatch(RequestContext context) try {
    static const auto routes = routes_with_split_patterns();
    std::string path = context.request.path;
    if (path.size() > 1 && path.ends_with('/')) path.pop_back();
    const Strings parts = split(path, '/');
    const std::string method = context.request.method == "HEAD" ? "GET" : context.request.method;
    bool has_other_methods = false;
    for (const auto& [route, pattern] : routes) {
        auto parameters = match_path(pattern, parts);
        has_other_methods = has_other_methods || parameters;
        if (!parameters || route.method != method) continue;
        require_role(route.required_role, context);
        if (method != "GET") check_csrf(context);
        if (route.pattern.starts_with("/api/contests/")) {
            const bool is_this_contest = parameters->front() == context.read()->state().rules.id;
            refuse_unless(is_this_contest, ErrorKind::not_found, "there is no such contest");
            parameters->erase(parameters->begin());
        }
        context.path_parameters = std::move(*parameters);
        if (route.queue != RequestQueue::by_method) return defer_request(context, route.queue, route.handler);
        return method == "GET" ? route.handler(context) : defer_request(context, RequestQueue::changes, route.handler);
    }
    return has_other_methods ? error_response(405, "method not allowed") : error_response(404, "not found");
} catch (const std::exception& error) {
    return exception_response(error, context.viewer.is_jury());
}

}  // namespace

http::Response defer_request(const RequestContext& context, RequestQueue queue, Handler handler) {
    const auto respond = [context, handler] {
        try {
            return with_default_headers(context.request, handler(context));
        } catch (const std::exception& error) {
            return with_default_headers(context.request, exception_response(error, context.viewer.is_jury()));
        }
    };
    return {.deferred = http::Deferred{.queue = std::to_string(static_cast<int>(queue)), .respond = respond}};
}

std::vector<Route> all_routes() {
    std::vector<Route> all;
    for (const auto& file_routes :
         {explanation_routes(), mistake_routes(), scoreboard_routes(), submission_routes(), time_limit_routes(),
          checklist_routes(), team_routes(), sign_up_routes(), print_routes(), course_routes(), marks_routes(),
          jury_routes(), api_routes(), page_routes(), problem_routes(), sign_in_routes(), metrics_routes(),
          worker_routes()})
        all.insert(all.end(), file_routes.begin(), file_routes.end());
    return all;
}

http::RequestHandler route_request(ServerContext& server, const http::Request& head) try {
    const Principal principal = authenticate(server, head);
    const bool has_account = principal.viewer.role != Role::visitor;
    const Bytes limit = max_body_size(server, principal, head);
    const bool must_sign_in =
        !principal.is_worker && !has_account && head.path != sign_in_path && head.path != sign_up_path;
    const auto respond = [&server, principal](const http::Request& request) {
        return with_default_headers(request, dispatch({principal, server, request}));
    };
    const auto refuse = [head, limit, must_sign_in] {
        if (must_sign_in) return with_default_headers(head, error_response(401, "sign in first"));
        return with_default_headers(head, error_response(413, "this request may have at most " + describe(limit)));
    };
    return {.max_body_size = limit, .respond = respond, .too_large = refuse};
} catch (const std::exception& error) {
    return always_respond(with_default_headers(head, exception_response(error, false)));
}

}  // namespace xorjudge::contest
