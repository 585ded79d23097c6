#include "contest/server/authentication.hpp"

#include "base/secrets.hpp"

namespace xorjudge::contest {
namespace {

// A visitor, if there is no such account.
Viewer find_viewer(SharedContest& contest, const std::string& username) {
    const auto service = contest.read();
    const auto found = service->state().accounts.find(username);
    if (found == service->state().accounts.end()) return {};
    return {.role = found->second.role(), .username = username, .team = found->second.team};
}

// `token` is empty if the request has the password.
Principal make_principal(SharedContest& contest, const std::optional<std::string>& username,
                         const std::string& token = {}, SessionKind kind = SessionKind::browser) {
    const Viewer viewer = username ? find_viewer(contest, *username) : Viewer{};
    if (viewer.role == Role::visitor) return {};
    const std::string version = contest.auth().password_version(viewer.username);
    const auto is_still_valid = [&contest, viewer, token, kind, version] {
        return (token.empty() || contest.auth().session_owner(token, kind)) &&
               contest.auth().password_version(viewer.username) == version &&
               find_viewer(contest, viewer.username) == viewer;
    };
    return {.viewer = viewer, .session = kind == SessionKind::browser ? token : "", .is_still_valid = is_still_valid};
}

bool is_bearer(const Strings& authorization) {
    return authorization.size() == 2 && lowercase(authorization.front()) == "bearer";
}

// Returns a visitor if the credentials are wrong.
Principal authenticate_user(const ServerContext& server, const http::Request& head, const Strings& authorization) {
    AuthStore& auth = server.contest.auth();
    if (authorization.empty()) {
        const auto cookie = head.cookies.find(server.cookie_name);
        if (cookie == head.cookies.end()) return {};
        return make_principal(server.contest, auth.session_owner(cookie->second), cookie->second);
    }
    const std::string& credential = authorization.back();
    if (is_bearer(authorization)) {
        const auto owner = auth.session_owner(credential, SessionKind::token);
        return make_principal(server.contest, owner, credential, SessionKind::token);
    }
    const std::string pair = from_base64(credential).value_or("");
    const std::size_t colon = pair.find(':');
    const bool is_basic = lowercase(authorization.front()) == "basic" && colon != std::string::npos;
    refuse_unless(is_basic, ErrorKind::unauthenticated, "use Basic authentication");
    const ClientDevice device = identify_device(server, head);
    const auto username = auth.check_password(pair.substr(0, colon), pair.substr(colon + 1), head.address, device);
    return make_principal(server.contest, username);
}

}  // namespace

Principal authenticate(const ServerContext& server, const http::Request& head) {
    const Strings authorization = split_words(head.header("authorization"));
    Principal principal;
    if (head.path.starts_with("/work/") && is_bearer(authorization)) {
        refuse_unless(server.scheduler != nullptr, ErrorKind::unavailable,
                      "this server takes no workers; serve the contest with --nats");
        principal.is_worker = secrets_equal(authorization.back(), server.settings.worker_token);
        forbid_unless(principal.is_worker, "the credential is wrong; copy the server's worker.yaml again");
    } else {
        forbid_unless(
            server.settings.access_token.empty() || secrets_equal(head.header("x-gate"), server.settings.access_token),
            "this server is running a rehearsal, and is closed to visitors");
        principal = authenticate_user(server, head, authorization);
        refuse_unless(
            authorization.empty() || principal.viewer.role != Role::visitor, ErrorKind::unauthenticated,
            is_bearer(authorization) ? "this token is not valid; sign in again" : "wrong username or password");
    }
    // A page names the account that it shows, because another tab may have signed in to a different one.
    if (head.headers.contains("x-account") && head.path != sign_in_path)
        refuse_unless(http::percent_decode(head.header("x-account")) == principal.viewer.username, ErrorKind::conflict,
                      "another account has signed in on this browser");
    return principal;
}

void check_csrf(const RequestContext& context) {
    const http::Request& request = context.request;
    const Strings own_origins{"http://" + request.header("host"), "https://" + request.header("host")};
    forbid_unless(!request.headers.contains("origin") || is_one_of(request.header("origin"), own_origins),
                  "a page of another site may not change anything here");
    forbid_unless(context.session.empty() || secrets_equal(request.header("x-csrf-token"), csrf_token(context.session)),
                  "this page is out of date; reload it");
}

std::string csrf_token(const std::string& session) {
    return compute_digest("forms " + session);
}

ClientDevice identify_device(const ServerContext& server, const http::Request& request) {
    const auto found = request.cookies.find("device-" + server.cookie_name);
    return {.cookie = found != request.cookies.end() ? found->second : "", .user_agent = request.header("user-agent")};
}

void set_device_cookie(const RequestContext& context, http::Response& response) {
    const ServerContext& server = context.server;
    const std::string current = identify_device(server, context.request).cookie;
    std::string wanted = current.empty() ? random_token() : current;
    if (!context.session.empty()) wanted = server.contest.auth().device_cookie(context.viewer.username, wanted);
    if (wanted == current) return;
    set_cookie(server, response, "device-" + server.cookie_name + "=" + wanted + "; Max-Age=31536000");
}

void set_cookie(const ServerContext& server, http::Response& response, const std::string& cookie) {
    const char* secure = server.settings.http.key.empty() ? "" : "; Secure";
    response.headers.emplace_back("Set-Cookie", cookie + "; Path=/; HttpOnly; SameSite=Lax" + secure);
}

}  // namespace xorjudge::contest
