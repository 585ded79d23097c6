// Signing up through a link, and the jury's control of that.
#include "contest/server/authentication.hpp"
#include "contest/server/routes/routes.hpp"

namespace xorjudge::contest {
namespace {

Json sign_up_mode_json(const ContestState& state) {
    return sign_up_mode_names.at(static_cast<std::size_t>(state.sign_up.mode));
}

// Tells the page whether its link works, before the form is filled in.
http::Response get_sign_up_form(const RequestContext& context) {
    const auto service = context.read();
    require_sign_up_key(service->state(), query_value(context, "key"));
    return json_response({{"mode", sign_up_mode_json(service->state())}});
}

http::Response post_sign_up(const RequestContext& context) {
    if (!is_json_request(context)) return error_response(415, "the request must be JSON");
    const Json body = parse_json_body(context);
    require_sign_up_key(context.read()->state(), text_member(body, "key"));
    const std::string username(trimmed(text_member(body, "username", true)));
    const std::string password = chosen_password(body);
    // A removed account keeps its password and its sessions, so its username is not given out again.
    AuthStore& auth = context.server.contest.auth();
    refuse_unless(auth.password_version(username).empty(), ErrorKind::conflict, username_is_taken);
    context.write()->sign_up(body, context.request.address);
    auth.set_password(username, password);
    return json_response({{"waiting", !context.read()->state().accounts.contains(username)}}, 201);
}

http::Response get_sign_ups(const RequestContext& context) {
    const auto service = context.read();
    const ContestState& state = service->state();
    Json waiting = Json::array();
    for (const auto& [username, name, organization] : state.waiting_sign_ups)
        waiting.push_back({{"username", username}, {"name", name}, {"organization", organization}});
    return json_response({{"mode", sign_up_mode_json(state)},
                          {"key", state.sign_up.key},
                          {"urls", context.server.external_urls},
                          {"waiting", waiting}});
}

http::Response post_sign_up_mode(const RequestContext& context) {
    const Json body = parse_json_body(context);
    context.write()->set_sign_up(context.viewer, body);
    return json_response();
}

http::Response post_sign_up_decision(const RequestContext& context) {
    const Json body = parse_json_body(context);
    context.write()->decide_sign_up(context.viewer, body);
    return json_response();
}

}  // namespace

std::vector<Route> sign_up_routes() {
    using enum RequiredRole;
    return {{"GET", std::string(sign_up_path), anyone, get_sign_up_form},
            {"POST", std::string(sign_up_path), anyone, post_sign_up, RequestQueue::sign_ins},
            {"GET", "/site/jury/sign-ups", jury, get_sign_ups, RequestQueue::reports},
            {"POST", "/site/jury/sign-ups", jury, post_sign_up_mode},
            {"POST", "/site/jury/decide-sign-up", jury, post_sign_up_decision}};
}

}  // namespace xorjudge::contest
