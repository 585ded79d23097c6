#include "contest/server/routes/sign_in_routes.hpp"

#include <fmt/core.h>

#include "base/secrets.hpp"

namespace xorjudge::contest {
namespace {

std::string device_cookie_name(const Grounds& grounds) {
    return "device-" + grounds.cookie_name;
}

void set_cookie(const Call& call, http::Response& response, const std::string& name, const std::string& value,
                const char* age) {
    response.headers.emplace_back("Set-Cookie", fmt::format("{}={}; Path=/; HttpOnly; SameSite=Lax{}{}", name, value,
                                                            age, call.grounds.uses_tls ? "; Secure" : ""));
}

http::Response with_session(const Call& call, const std::string& token) {
    http::Response response = json_response(Json::object());
    set_cookie(call, response, call.grounds.cookie_name, token, token.empty() ? "; Max-Age=0" : "");
    return response;
}

http::Response sign_in(const Call& call) {
    if (call.request.media_type() != "application/json") throw Refusal(415, "send JSON");
    const Json body = body_of(call);
    Keys& keys = call.grounds.hall.keys();
    const auto username = keys.check(text_member(body, "username", true), text_member(body, "password", true),
                                     call.request.address, device_of(call.grounds, call.request));
    if (!username || !call.visit()->history().accounts.contains(*username))
        throw Refusal(401, "wrong username or password");
    return with_session(call, keys.open_session(*username));
}

http::Response sign_out(const Call& call) {
    call.grounds.hall.keys().close_session(call.session);
    return with_session(call, {});
}

// Only the password gets a token, so revoking a token leaves none that was made with it.
http::Response post_token(const Call& call) {
    if (!lowercase(call.request.header("authorization")).starts_with("basic "))
        throw Refusal(403, "a token is given only for the password, by Basic authentication");
    Keys& keys = call.grounds.hall.keys();
    const std::string token = keys.open_session(call.viewer.username, SessionKind::token);
    if (!call.still_holds()) {
        keys.close_session(token, SessionKind::token);
        throw Refusal(401, "the password has just been changed");
    }
    return json_response({{"token", token}}, 201);
}

http::Response delete_token(const Call& call) {
    const Words authorization = split_words(call.request.header("authorization"));
    if (!authorization.empty()) call.grounds.hall.keys().close_session(authorization.back(), SessionKind::token);
    return json_response(Json::object());
}

}  // namespace

Device device_of(const Grounds& grounds, const http::Request& request) {
    const auto cookie = request.cookies.find(device_cookie_name(grounds));
    return {.cookie = cookie != request.cookies.end() ? cookie->second : "", .agent = request.header("user-agent")};
}

void recognise_browser(const Call& call, http::Response& response) {
    const std::string held = device_of(call.grounds, call.request).cookie;
    std::string wanted = held.empty() ? random_token() : held;
    if (!call.session.empty()) wanted = call.grounds.hall.keys().device_cookie(call.viewer.username, wanted);
    if (wanted != held) set_cookie(call, response, device_cookie_name(call.grounds), wanted, "; Max-Age=31536000");
}

std::vector<Route> sign_in_routes() {
    using enum Audience;
    return {{"POST", "/site/sign-in", anyone, sign_in},
            {"POST", "/site/sign-out", accounts, sign_out},
            {"POST", "/site/token", accounts, post_token},
            {"DELETE", "/site/token", accounts, delete_token}};
}

}  // namespace xorjudge::contest
