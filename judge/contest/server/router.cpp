#include "contest/server/router.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/secrets.hpp"
#include "contest/server/routes/sign_in_routes.hpp"

namespace xorjudge::contest {
namespace {

unsigned http_status(ErrorKind kind) {
    switch (kind) {
        case ErrorKind::invalid: return 400;
        case ErrorKind::unauthenticated: return 401;
        case ErrorKind::forbidden: return 403;
        case ErrorKind::not_found: return 404;
        case ErrorKind::conflict: return 409;
        case ErrorKind::too_large: return 413;
        case ErrorKind::key_reused: return 422;
        case ErrorKind::rate_limited: return 429;
        case ErrorKind::unavailable: return 503;
    }
    return 500;
}

using namespace std::chrono_literals;

constexpr std::string_view sign_in_path = "/site/sign-in";

constexpr const char* content_security_policy =
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; connect-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

std::optional<Strings> match_path(const std::string& pattern, const Strings& parts) {
    const Strings wanted = split(pattern, '/');
    Strings arguments;
    for (std::size_t i = 0; i < std::min(wanted.size(), parts.size()); ++i) {
        if (wanted[i] == "{*}") {
            arguments.push_back(join({parts.begin() + static_cast<std::ptrdiff_t>(i), parts.end()}, "/"));
            return arguments;
        }
        if (wanted[i] == "{}") {
            arguments.push_back(parts[i]);
        } else if (wanted[i] != parts[i]) {
            return std::nullopt;
        }
    }
    return wanted.size() == parts.size() ? std::optional(arguments) : std::nullopt;
}

Viewer find_viewer(SharedContest& contest, const std::string& username) {
    const auto service = contest.read();
    const auto account = service->state().accounts.find(username);
    return account != service->state().accounts.end() ? Viewer{account->second.role(), username, account->second.team}
                                                      : Viewer{};
}

// `token` is empty for one who has shown the password.
Principal make_principal(SharedContest& contest, const std::optional<std::string>& username,
                         const std::string& token = {}, SessionKind kind = SessionKind::browser) {
    const Viewer viewer = username ? find_viewer(contest, *username) : Viewer{};
    if (viewer.role == Role::visitor) return {};
    const auto is_still_valid = [&contest, viewer, token, kind,
                                 mark = contest.auth().password_version(viewer.username)] {
        return (token.empty() || contest.auth().session_owner(token, kind)) &&
               contest.auth().password_version(viewer.username) == mark &&
               find_viewer(contest, viewer.username) == viewer;
    };
    return {.viewer = viewer, .session = kind == SessionKind::browser ? token : "", .is_still_valid = is_still_valid};
}

Principal authenticate_token(SharedContest& contest, const std::string& token) {
    Principal principal =
        make_principal(contest, contest.auth().session_owner(token, SessionKind::token), token, SessionKind::token);
    if (principal.viewer.role == Role::visitor)
        throw ContestError(ErrorKind::unauthenticated, "this token is unknown or revoked; sign in again");
    return principal;
}

Principal authenticate_worker(const JudgingSetup& judging, const std::string& token) {
    if (judging.scheduler == nullptr)
        throw ContestError(ErrorKind::unavailable, "this server takes no workers; serve the contest with --nats");
    if (!secrets_equal(token, judging.worker_token))
        throw ContestError(ErrorKind::forbidden, "the credential is wrong; copy the server's worker.yaml again");
    return {.is_worker = true};
}

void require_role(RequiredRole required_role, const Principal& principal) {
    const Viewer& viewer = principal.viewer;
    if (required_role == RequiredRole::worker && !principal.is_worker)
        throw ContestError(viewer.role == Role::visitor ? ErrorKind::unauthenticated : ErrorKind::forbidden,
                           "this is for workers");
    if (required_role == RequiredRole::anyone || required_role == RequiredRole::worker) return;
    if (viewer.role == Role::visitor) throw ContestError(ErrorKind::unauthenticated, "sign in first");
    const bool is_in = required_role == RequiredRole::account ||
                       (required_role == RequiredRole::team ? viewer.role == Role::team : viewer.is_jury()) ||
                       (required_role == RequiredRole::staff && viewer.role == Role::staff);
    if (!is_in)
        throw ContestError(ErrorKind::forbidden,
                           required_role == RequiredRole::team ? "only a team can do this" : "this is for the jury");
}

void check_csrf(const RequestContext& context) {
    const http::Request& request = context.request;
    const std::string origin = request.header("origin");
    if (request.headers.contains("origin") && origin != "http://" + request.header("host") &&
        origin != "https://" + request.header("host"))
        throw ContestError(ErrorKind::forbidden, "a page from elsewhere may not change anything here");
    if (!context.session.empty() && !secrets_equal(request.header("x-csrf-token"), csrf_token(context.session)))
        throw ContestError(ErrorKind::forbidden, "this page is out of date; load it again");
}

// A page names the account that it shows, since another tab may have changed the session under it.
void check_page_account(const http::Request& head, const Principal& principal) {
    if (!head.headers.contains("x-account") || head.path == sign_in_path) return;
    if (http::percent_decode(head.header("x-account")) != principal.viewer.username)
        throw ContestError(ErrorKind::conflict, "another account has signed in on this browser");
}

http::Response error_response(unsigned status, const std::string& message) {
    return json_response({{"code", status}, {"message", printable(message)}}, status);
}

http::Response catch_errors(const Viewer& viewer, const std::function<http::Response()>& answer) {
    try {
        return answer();
    } catch (const HttpError& error) {
        return error_response(error.status, error.what());
    } catch (const ContestError& refusal) {
        return error_response(http_status(refusal.kind), refusal.what());
    } catch (const UsageError& error) {
        return error_response(400, error.what());
    } catch (const DiskFull&) {
        return error_response(507,
                              "the server's disk is full, so this was not taken; tell the jury, and send it again");
    } catch (const std::exception& error) {
        std::fputs(fmt::format("judge fault: {}\n", printable(error.what())).c_str(), stderr);
        return error_response(500, viewer.is_jury() ? error.what() : "the server failed at this; tell the jury");
    }
}

http::Response with_default_headers(const http::Request& request, http::Response response) {
    const auto add = [&](const char* name, const char* value) {
        if (std::ranges::count(response.headers, name, &std::pair<std::string, std::string>::first) == 0)
            response.headers.emplace_back(name, value);
    };
    add("Content-Security-Policy", content_security_policy);
    add("Cache-Control", "no-store");
    add("Referrer-Policy", "same-origin");
    if (response.status == 429) add("Retry-After", "10");
    if (response.status == 401 && request.path == "/metrics") add("WWW-Authenticate", R"(Basic realm="contest")");
    if (!request.path.starts_with("/api")) return response;
    add("Access-Control-Allow-Origin", "*");
    // Not to our own pages, where the browser would put up a dialog of its own.
    if (response.status == 401 && !request.headers.contains("x-csrf-token"))
        add("WWW-Authenticate", R"(Basic realm="contest", charset="UTF-8")");
    return response;
}

}  // namespace

http::Response json_response(const Json& document, unsigned status) {
    return http::text_response(status, "application/json", dump_json(document));
}

http::Response download_response(const std::string& name, const Content& content, const std::string& type) {
    http::Response response = http::text_response(200, type, content.path().empty() ? content.text() : "");
    response.file = content.path();
    std::string plain = fs::path(name).filename();
    for (char& c : plain) c = is_word_char(c) || c == '.' || c == '-' ? c : '_';
    response.headers.emplace_back("Content-Disposition", fmt::format("attachment; filename=\"{}\"", plain));
    return response;
}

Json parse_json_body(const RequestContext& context) {
    Json body = context.request.body.empty() ? Json::object() : parse_json(context.request.body);
    if (!body.is_object()) throw UsageError("send a JSON object");
    return body;
}

std::string csrf_token(const std::string& session) {
    return compute_digest("forms " + session);
}

std::vector<Route> all_routes() {
    std::vector<Route> all;
    for (const auto& some : {scoreboard_routes(), submission_routes(), jury_routes(), api_routes(), page_routes(),
                             sign_in_routes(), metrics_routes(), worker_routes()})
        all.insert(all.end(), some.begin(), some.end());
    return all;
}

Router::Router(SharedContest& contest, std::map<std::string, http::CachedBody> assets, JudgingSetup judging,
               std::string access_token, std::unique_ptr<http::Server> server, bool uses_tls)
    // Cookies do not tell ports apart, and two contests may share a host.
    : context_{contest, uses_tls, std::move(judging),
               fmt::format("session-{:x}", to_stored(contest.write()->state().created_at)), std::move(assets)},
      access_token_(std::move(access_token)),
      server_(std::move(server)),
      notifier_thread_([this](const std::stop_token& stop) { broadcast_loop(stop); }) {
    server_->set_router([this](const http::Request& head) { return handle_headers(head); });
}

Principal Router::authenticate(const http::Request& head) const {
    SharedContest& contest = context_.contest;
    const Strings authorization = split_words(head.header("authorization"));
    const bool is_bearer = authorization.size() == 2 && lowercase(authorization.front()) == "bearer";
    if (is_bearer && head.path.starts_with("/work/"))
        return authenticate_worker(context_.judging, authorization.back());
    if (!access_token_.empty() && !secrets_equal(head.header("x-gate"), access_token_))
        throw ContestError(ErrorKind::forbidden, "this is a rehearsal, and closed");
    if (is_bearer) return authenticate_token(contest, authorization.back());
    if (!authorization.empty()) {
        const std::string pair = from_base64(authorization.back()).value_or("");
        const std::size_t colon = pair.find(':');
        if (lowercase(authorization.front()) != "basic" || colon == std::string::npos)
            throw ContestError(ErrorKind::unauthenticated, "use Basic authentication");
        const auto username = contest.auth().check_password(pair.substr(0, colon), pair.substr(colon + 1), head.address,
                                                            identify_device(context_, head));
        Principal principal = make_principal(contest, username);
        if (principal.viewer.role == Role::visitor)
            throw ContestError(ErrorKind::unauthenticated, "wrong username or password");
        return principal;
    }
    const auto cookie = head.cookies.find(context_.cookie_name);
    return cookie != head.cookies.end()
               ? make_principal(contest, contest.auth().session_owner(cookie->second), cookie->second)
               : Principal{};
}

http::RequestHandler Router::handle_headers(const http::Request& head) {
    Principal principal;
    const http::Response outcome = catch_errors({}, [&] {
        principal = authenticate(head);
        check_page_account(head, principal);
        return http::Response{};
    });
    if (outcome.status != 200) {
        const auto refuse = [refusal = with_default_headers(head, outcome)](const auto&...) { return refusal; };
        return {{}, refuse, refuse};
    }
    const auto respond = [this, principal](const http::Request& request) {
        return with_default_headers(request, catch_errors(principal.viewer, [&] {
                                        return dispatch({principal, context_, request});
                                    }));
    };
    const auto refusing = [&head](unsigned status, const char* message) {
        return [head, status, message] { return with_default_headers(head, error_response(status, message)); };
    };
    if (principal.is_worker) return {mib(32), respond, refusing(413, "a report may have at most 32 MiB")};
    if (principal.viewer.role != Role::visitor)
        return {mib(2), respond, refusing(413, "a request may have at most 2 MiB")};
    if (head.path == sign_in_path) return {kib(4), respond, refusing(413, "a sign-in may have at most 4 KiB")};
    return {kib(4), respond, refusing(401, "sign in first")};
}

http::Response Router::dispatch(RequestContext context) {
    std::string path = context.request.path;
    if (path.size() > 1 && path.ends_with('/')) path.pop_back();
    const Strings parts = split(path, '/');
    const std::string method = context.request.method == "HEAD" ? "GET" : context.request.method;
    bool has_other_methods = false;
    for (const Route& route : routes_) {
        auto arguments = match_path(route.pattern, parts);
        has_other_methods = has_other_methods || arguments;
        if (!arguments || route.method != method) continue;
        require_role(route.required_role, context);
        if (method != "GET") check_csrf(context);
        if (route.pattern.starts_with("/api/contests/")) {
            if (arguments->front() != context.read()->state().rules.id)
                throw ContestError(ErrorKind::not_found, "there is no such contest");
            arguments->erase(arguments->begin());
        }
        context.path_parameters = std::move(*arguments);
        http::Response response = route.handler(context);
        if (route.pattern == "/site/state") set_device_cookie(context, response);
        return response;
    }
    if (has_other_methods) throw HttpError(405, "this cannot be asked for in that way");
    throw ContestError(ErrorKind::not_found, "there is nothing here");
}

// A team hears of its own news at once. What is for everyone goes out at most once a second, since it wakes every
// stream.
void Router::broadcast_loop(const std::stop_token& stop) {
    std::size_t seen = 0;
    std::size_t told = 0;
    Clock::time_point told_at;
    std::size_t round = 0;
    bool is_waking = false;
    while (!stop.stop_requested()) {
        const std::size_t earlier =
            std::exchange(seen, context_.contest.wait_for_change(seen, is_waking ? 10ms : 100ms));
        std::set<std::string> topics;
        std::size_t general = 0;
        {
            const auto service = context_.contest.write();
            for (const std::string& team : service->take_notified_teams()) topics.insert("team " + team);
            general = service->public_version() + service->feed().changes(false).count;
        }
        if (seen != earlier) topics.insert({"jury", "feed"});
        for (const std::string& topic : topics) server_->wake(topic);
        if (!is_waking && elapsed_since(told_at) >= (general != told ? 1s : 10s)) {
            round = server_->begin_wake_round();
            told = general;
            told_at = Clock::now();
            is_waking = true;
        }
        is_waking = is_waking && server_->wake_more(round, 40);
    }
}

}  // namespace xorjudge::contest
