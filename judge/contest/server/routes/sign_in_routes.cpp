#include "contest/server/routes/sign_in_routes.hpp"

#include <fmt/core.h>

#include "base/secrets.hpp"

namespace xorjudge::contest {
namespace {

std::string device_cookie_name(const ServerContext& server) {
    return "device-" + server.cookie_name;
}

void set_cookie(const RequestContext& context, http::Response& response, const std::string& name,
                const std::string& value, const char* age) {
    response.headers.emplace_back("Set-Cookie", fmt::format("{}={}; Path=/; HttpOnly; SameSite=Lax{}{}", name, value,
                                                            age, context.server.uses_tls ? "; Secure" : ""));
}

http::Response session_response(const RequestContext& context, const std::string& token) {
    http::Response response = json_response(Json::object());
    set_cookie(context, response, context.server.cookie_name, token, token.empty() ? "; Max-Age=0" : "");
    return response;
}

http::Response sign_in(const RequestContext& context) {
    if (context.request.media_type() != "application/json") throw HttpError(415, "send JSON");
    const Json body = parse_json_body(context);
    AuthStore& auth = context.server.contest.auth();
    const auto username =
        auth.check_password(text_member(body, "username", true), text_member(body, "password", true),
                            context.request.address, identify_device(context.server, context.request));
    if (!username || !context.write()->state().accounts.contains(*username))
        throw ContestError(ErrorKind::unauthenticated, "wrong username or password");
    return session_response(context, auth.open_session(*username));
}

http::Response sign_out(const RequestContext& context) {
    context.server.contest.auth().close_session(context.session);
    return session_response(context, {});
}

// Only the password gets a token, so revoking a token leaves none that was made with it.
http::Response post_token(const RequestContext& context) {
    if (!lowercase(context.request.header("authorization")).starts_with("basic "))
        throw ContestError(ErrorKind::forbidden, "a token is given only for the password, by Basic authentication");
    AuthStore& auth = context.server.contest.auth();
    const std::string token = auth.open_session(context.viewer.username, SessionKind::token);
    if (!context.is_still_valid()) {
        auth.close_session(token, SessionKind::token);
        throw ContestError(ErrorKind::unauthenticated, "the password has just been changed");
    }
    return json_response({{"token", token}}, 201);
}

http::Response delete_token(const RequestContext& context) {
    const Strings authorization = split_words(context.request.header("authorization"));
    if (!authorization.empty()) context.server.contest.auth().close_session(authorization.back(), SessionKind::token);
    return json_response(Json::object());
}

}  // namespace

ClientDevice identify_device(const ServerContext& server, const http::Request& request) {
    const auto cookie = request.cookies.find(device_cookie_name(server));
    return {.cookie = cookie != request.cookies.end() ? cookie->second : "",
            .user_agent = request.header("user-agent")};
}

void set_device_cookie(const RequestContext& context, http::Response& response) {
    const std::string current = identify_device(context.server, context.request).cookie;
    std::string wanted = current.empty() ? random_token() : current;
    if (!context.session.empty()) wanted = context.server.contest.auth().device_cookie(context.viewer.username, wanted);
    if (wanted != current)
        set_cookie(context, response, device_cookie_name(context.server), wanted, "; Max-Age=31536000");
}

std::vector<Route> sign_in_routes() {
    using enum RequiredRole;
    return {{"POST", "/site/sign-in", anyone, sign_in},
            {"POST", "/site/sign-out", account, sign_out},
            {"POST", "/site/token", account, post_token},
            {"DELETE", "/site/token", account, delete_token}};
}

}  // namespace xorjudge::contest
