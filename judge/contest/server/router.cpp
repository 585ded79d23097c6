#include "contest/server/router.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/secrets.hpp"
#include "contest/server/routes/sign_in_routes.hpp"

namespace xorjudge::contest {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view sign_in_path = "/site/sign-in";

constexpr const char* content_policy =
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; connect-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

std::optional<Words> match(const std::string& pattern, const Words& parts) {
    const Words wanted = split(pattern, '/');
    Words arguments;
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

Viewer viewer_named(Hall& hall, const std::string& username) {
    const auto office = hall.look();
    const auto account = office->history().accounts.find(username);
    return account != office->history().accounts.end() ? Viewer{account->second.role(), username, account->second.team}
                                                       : Viewer{};
}

// `token` is empty for one who has shown the password.
Caller caller_named(Hall& hall, const std::optional<std::string>& username, const std::string& token = {},
                    SessionKind kind = SessionKind::browser) {
    const Viewer viewer = username ? viewer_named(hall, *username) : Viewer{};
    if (viewer.role == Role::visitor) return {};
    const auto still_holds = [&hall, viewer, token, kind, mark = hall.keys().mark_of(viewer.username)] {
        return (token.empty() || hall.keys().owner_of(token, kind)) && hall.keys().mark_of(viewer.username) == mark &&
               viewer_named(hall, viewer.username) == viewer;
    };
    return {.viewer = viewer, .session = kind == SessionKind::browser ? token : "", .still_holds = still_holds};
}

Caller caller_with_token(Hall& hall, const std::string& token) {
    Caller caller = caller_named(hall, hall.keys().owner_of(token, SessionKind::token), token, SessionKind::token);
    if (caller.viewer.role == Role::visitor) throw Refusal(401, "this token is unknown or revoked; sign in again");
    return caller;
}

Caller worker_with(const Judges& judges, const std::string& token) {
    if (judges.exchange == nullptr) throw Refusal(503, "this server takes no workers; serve the contest with --nats");
    if (!same_secret(token, judges.token))
        throw Refusal(403, "the credential is wrong; copy the server's worker.yaml again");
    return {.is_worker = true};
}

void require_audience(Audience audience, const Caller& caller) {
    const Viewer& viewer = caller.viewer;
    if (audience == Audience::workers && !caller.is_worker)
        throw Refusal(viewer.role == Role::visitor ? 401 : 403, "this is for workers");
    if (audience == Audience::anyone || audience == Audience::workers) return;
    if (viewer.role == Role::visitor) throw Refusal(401, "sign in first");
    const bool is_in = audience == Audience::accounts ||
                       (audience == Audience::teams ? viewer.role == Role::team : viewer.is_jury()) ||
                       (audience == Audience::staff && viewer.role == Role::staff);
    if (!is_in) throw Refusal(403, audience == Audience::teams ? "only a team can do this" : "this is for the jury");
}

void refuse_forgery(const Call& call) {
    const http::Request& request = call.request;
    const std::string origin = request.header("origin");
    if (request.headers.contains("origin") && origin != "http://" + request.header("host") &&
        origin != "https://" + request.header("host"))
        throw Refusal(403, "a page from elsewhere may not change anything here");
    if (!call.session.empty() && !same_secret(request.header("x-csrf-token"), forgery_token(call.session)))
        throw Refusal(403, "this page is out of date; load it again");
}

// A page names the account that it shows, since another tab may have changed the session under it.
void refuse_stale_page(const http::Request& head, const Caller& caller) {
    if (!head.headers.contains("x-account") || head.path == sign_in_path) return;
    if (http::percent_decoded(head.header("x-account")) != caller.viewer.username)
        throw Refusal(409, "another account has signed in on this browser");
}

http::Response failure(unsigned status, const std::string& message) {
    return json_response({{"code", status}, {"message", printable(message)}}, status);
}

http::Response guarded(const Viewer& viewer, const std::function<http::Response()>& answer) {
    try {
        return answer();
    } catch (const Refusal& refusal) {
        return failure(refusal.status, refusal.what());
    } catch (const UsageError& error) {
        return failure(400, error.what());
    } catch (const DiskFull&) {
        return failure(507, "the server's disk is full, so this was not taken; tell the jury, and send it again");
    } catch (const std::exception& error) {
        std::fputs(fmt::format("judge fault: {}\n", printable(error.what())).c_str(), stderr);
        return failure(500, viewer.is_jury() ? error.what() : "the server failed at this; tell the jury");
    }
}

http::Response with_usual_headers(const http::Request& request, http::Response response) {
    const auto add = [&](const char* name, const char* value) {
        if (std::ranges::count(response.headers, name, &std::pair<std::string, std::string>::first) == 0)
            response.headers.emplace_back(name, value);
    };
    add("Content-Security-Policy", content_policy);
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
    return http::text_response(status, "application/json", dumped(document));
}

http::Response download(const std::string& name, const Content& content, const std::string& type) {
    http::Response response = http::text_response(200, type, content.path().empty() ? content.text() : "");
    response.file = content.path();
    std::string plain = fs::path(name).filename();
    for (char& c : plain) c = is_word(c) || c == '.' || c == '-' ? c : '_';
    response.headers.emplace_back("Content-Disposition", fmt::format("attachment; filename=\"{}\"", plain));
    return response;
}

Json body_of(const Call& call) {
    Json body = call.request.body.empty() ? Json::object() : parse_json(call.request.body);
    if (!body.is_object()) throw UsageError("send a JSON object");
    return body;
}

std::string forgery_token(const std::string& session) {
    return digest_of("forms " + session);
}

std::vector<Route> all_routes() {
    std::vector<Route> all;
    for (const auto& some : {board_routes(), submission_routes(), jury_routes(), api_routes(), page_routes(),
                             sign_in_routes(), watch_routes(), work_routes()})
        all.insert(all.end(), some.begin(), some.end());
    return all;
}

Site::Site(Hall& hall, std::map<std::string, http::Document> assets, Judges judges, std::string gate,
           std::unique_ptr<http::Server> server, bool uses_tls)
    // Cookies do not tell ports apart, and two contests may share a host.
    : grounds_{hall, uses_tls, std::move(judges), fmt::format("session-{:x}", stored(hall.visit()->history().created)),
               std::move(assets)},
      gate_(std::move(gate)),
      server_(std::move(server)),
      herald_([this](const std::stop_token& stop) { spread_news(stop); }) {
    server_->answer_with([this](const http::Request& head) { return admit(head); });
}

Caller Site::identify(const http::Request& head) const {
    Hall& hall = grounds_.hall;
    const Words authorization = split_words(head.header("authorization"));
    const bool is_bearer = authorization.size() == 2 && lowercase(authorization.front()) == "bearer";
    if (is_bearer && head.path.starts_with("/work/")) return worker_with(grounds_.judges, authorization.back());
    if (!gate_.empty() && !same_secret(head.header("x-gate"), gate_))
        throw Refusal(403, "this is a rehearsal, and closed");
    if (is_bearer) return caller_with_token(hall, authorization.back());
    if (!authorization.empty()) {
        const std::string pair = from_base64(authorization.back()).value_or("");
        const std::size_t colon = pair.find(':');
        if (lowercase(authorization.front()) != "basic" || colon == std::string::npos)
            throw Refusal(401, "use Basic authentication");
        const auto username =
            hall.keys().check(pair.substr(0, colon), pair.substr(colon + 1), head.address, device_of(grounds_, head));
        Caller caller = caller_named(hall, username);
        if (caller.viewer.role == Role::visitor) throw Refusal(401, "wrong username or password");
        return caller;
    }
    const auto cookie = head.cookies.find(grounds_.cookie_name);
    return cookie != head.cookies.end() ? caller_named(hall, hall.keys().owner_of(cookie->second), cookie->second)
                                        : Caller{};
}

http::Admission Site::admit(const http::Request& head) {
    Caller caller;
    const http::Response outcome = guarded({}, [&] {
        caller = identify(head);
        refuse_stale_page(head, caller);
        return http::Response{};
    });
    if (outcome.status != 200) {
        const auto refuse = [refusal = with_usual_headers(head, outcome)](const auto&...) { return refusal; };
        return {{}, refuse, refuse};
    }
    const auto respond = [this, caller](const http::Request& request) {
        return with_usual_headers(request, guarded(caller.viewer, [&] { return answer({caller, grounds_, request}); }));
    };
    const auto refusing = [&head](unsigned status, const char* message) {
        return [head, status, message] { return with_usual_headers(head, failure(status, message)); };
    };
    if (caller.is_worker) return {mib(32), respond, refusing(413, "a report may have at most 32 MiB")};
    if (caller.viewer.role != Role::visitor)
        return {mib(2), respond, refusing(413, "a request may have at most 2 MiB")};
    if (head.path == sign_in_path) return {kib(4), respond, refusing(413, "a sign-in may have at most 4 KiB")};
    return {kib(4), respond, refusing(401, "sign in first")};
}

http::Response Site::answer(Call call) {
    std::string path = call.request.path;
    if (path.size() > 1 && path.ends_with('/')) path.pop_back();
    const Words parts = split(path, '/');
    const std::string method = call.request.method == "HEAD" ? "GET" : call.request.method;
    bool has_other_methods = false;
    for (const Route& route : routes_) {
        auto arguments = match(route.pattern, parts);
        has_other_methods = has_other_methods || arguments;
        if (!arguments || route.method != method) continue;
        require_audience(route.audience, call);
        if (method != "GET") refuse_forgery(call);
        if (route.pattern.starts_with("/api/contests/")) {
            if (arguments->front() != call.look()->history().rules.id) throw Refusal(404, "there is no such contest");
            arguments->erase(arguments->begin());
        }
        call.arguments = std::move(*arguments);
        http::Response response = route.answer(call);
        if (route.pattern == "/site/state") recognise_browser(call, response);
        return response;
    }
    throw has_other_methods ? Refusal(405, "this cannot be asked for in that way")
                            : Refusal(404, "there is nothing here");
}

// A team hears of its own news at once. What is for everyone goes out at most once a second, since it wakes every
// stream.
void Site::spread_news(const std::stop_token& stop) {
    std::size_t seen = 0;
    std::size_t told = 0;
    Clock::time_point told_at;
    std::size_t round = 0;
    bool is_waking = false;
    while (!stop.stop_requested()) {
        const std::size_t earlier = std::exchange(seen, grounds_.hall.await_activity(seen, is_waking ? 10ms : 100ms));
        std::set<std::string> topics;
        std::size_t general = 0;
        {
            const auto office = grounds_.hall.visit();
            for (const std::string& team : office->take_touched()) topics.insert("team " + team);
            general = office->notices() + office->feed().changes(false).count;
        }
        if (seen != earlier) topics.insert({"jury", "feed"});
        for (const std::string& topic : topics) server_->wake(topic);
        if (!is_waking && since(told_at) >= (general != told ? 1s : 10s)) {
            round = server_->begin_waking_all();
            told = general;
            told_at = Clock::now();
            is_waking = true;
        }
        is_waking = is_waking && server_->wake_more(round, 40);
    }
}

}  // namespace xorjudge::contest
