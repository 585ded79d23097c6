// Signing in and out, and changing a password. That covers a browser's session, and the token that `judge submit` keeps
// instead of a password.
#include <algorithm>

#include "contest/server/authentication.hpp"
#include "contest/server/routes/routes.hpp"

namespace xorjudge::contest {
namespace {

constexpr std::size_t min_chosen_password_length = 8;

// An empty session removes the cookie.
http::Response session_response(const RequestContext& context, const std::string& session) {
    http::Response response = json_response();
    set_cookie(context.server, response,
               context.server.cookie_name + "=" + (session.empty() ? "; Max-Age=0" : session));
    return response;
}

http::Response sign_in(const RequestContext& context) {
    if (!is_json_request(context)) return error_response(415, "the request must be JSON");
    const Json body = parse_json_body(context);
    AuthStore& auth = context.server.contest.auth();
    const auto username =
        auth.check_password(text_member(body, "username", true), text_member(body, "password", true),
                            context.request.address, identify_device(context.server, context.request));
    const bool has_account = username && context.read()->state().accounts.contains(*username);
    if (username && !has_account)
        forbid_unless(
            std::ranges::count(context.read()->state().waiting_sign_ups, *username, &SignUpRequested::username) == 0,
            "your sign-up has not been approved yet; try again later");
    refuse_unless(has_account, ErrorKind::unauthenticated, "wrong username or password");
    return session_response(context, auth.open_session(*username));
}

http::Response sign_out(const RequestContext& context) {
    context.server.contest.auth().close_session(context.session);
    return session_response(context, {});
}

// A contest's teams keep the passwords that are on their slips. The change ends the account's other sessions.
http::Response post_own_password(const RequestContext& context) {
    forbid_unless(context.read()->state().rules.is_course(), "in a contest, only the jury can change a password");
    const Json body = parse_json_body(context);
    const std::string password = chosen_password(body);
    const std::string& username = context.viewer.username;
    AuthStore& auth = context.server.contest.auth();
    const auto checked = auth.check_password(username, text_member(body, "old_password", true), context.request.address,
                                             identify_device(context.server, context.request));
    forbid_unless(checked.has_value(), "your present password is wrong");
    context.write()->log_password_change(context.viewer);
    auth.set_password(username, password);
    return session_response(context, auth.open_session(username));
}

// A token cannot be used to get another token. Otherwise, revoking it would not end its holder's access.
http::Response post_token(const RequestContext& context) {
    forbid_unless(lowercase(context.request.header("authorization")).starts_with("basic "),
                  "to get a token, send the password with Basic authentication");
    AuthStore& auth = context.server.contest.auth();
    const std::string token = auth.open_session(context.viewer.username, SessionKind::token);
    if (context.is_still_valid()) return json_response({{"token", token}}, 201);
    auth.close_session(token, SessionKind::token);
    throw ContestError(ErrorKind::unauthenticated, "the password has just been changed");
}

http::Response delete_token(const RequestContext& context) {
    const Strings authorization = split_words(context.request.header("authorization"));
    if (!authorization.empty()) context.server.contest.auth().close_session(authorization.back(), SessionKind::token);
    return json_response();
}

}  // namespace

std::string chosen_password(const Json& request) {
    std::string password = text_member(request, "password", true);
    if (const auto error = validate_name(password)) throw UsageError(*error);
    if (password.size() < min_chosen_password_length) throw UsageError("choose a password of at least 8 characters");
    return password;
}

std::vector<Route> sign_in_routes() {
    return {{"POST", std::string(sign_in_path), RequiredRole::anyone, sign_in, RequestQueue::sign_ins},
            {"POST", "/site/sign-out", RequiredRole::account, sign_out},
            {"POST", "/site/password", RequiredRole::account, post_own_password, RequestQueue::sign_ins},
            {"POST", "/site/token", RequiredRole::account, post_token, RequestQueue::sign_ins},
            {"DELETE", "/site/token", RequiredRole::account, delete_token}};
}

}  // namespace xorjudge::contest
