#include "practice/companion_server.hpp"

#include "base/assertion.hpp"

namespace xorjudge::practice {
namespace {

constexpr Bytes max_request_size = mib(32);

struct RejectedRequest {
    unsigned status = 0;
    std::string reason;
};

std::optional<RejectedRequest> check_request_headers(const http::Request& request) {
    if (!is_one_of(split(lowercase(request.header("host")), ':').front(), {"localhost", "127.0.0.1"}))
        return RejectedRequest{403, "the request is not for localhost"};
    const std::string origin = lowercase(request.header("origin"));
    if (request.headers.contains("origin") &&
        !is_one_of(split(origin, ':').front(), {"chrome-extension", "moz-extension", "safari-web-extension"}))
        return RejectedRequest{403, "a web page (" + truncate_text(origin, 100) + ") may not post here"};
    if (request.method != "POST") return RejectedRequest{405, "only POST is allowed"};
    if (request.media_type() != "application/json")
        return RejectedRequest{415, "the Content-Type must be application/json"};
    return std::nullopt;
}

http::RequestHandler make_post_handler(const CompanionHandlers& handlers, const http::Request& head) {
    const auto refuse = [handlers](const RejectedRequest& rejection) {
        handlers.on_rejected(rejection.reason);
        return http::text_response(rejection.status, "text/plain; charset=utf-8", rejection.reason + "\n");
    };
    if (const auto rejection = check_request_headers(head))
        return {{}, [=](const http::Request&) { return refuse(*rejection); }, [=] { return refuse(*rejection); }};
    const auto answer = [=](const http::Request& request) {
        try {
            handlers.on_problem(request.body);
            return http::text_response(200, "text/plain; charset=utf-8", "ok\n");
        } catch (const UsageError& error) {
            return refuse({400, error.what()});
        } catch (const std::exception& error) {
            return refuse({500, error.what()});
        }
    };
    const RejectedRequest too_large{413, "the request exceeds " + describe(max_request_size)};
    return {max_request_size, answer, [=] { return refuse(too_large); }};
}

}  // namespace

http::Server start_companion_server(http::Listener listener, const CompanionHandlers& handlers) {
    XORJUDGE_ASSERT(listener.is_loopback());
    return {std::move(listener),
            {.request_timeout = std::chrono::seconds(10), .on_response_sent = handlers.on_response_sent},
            [handlers](const http::Request& head) { return make_post_handler(handlers, head); }};
}

}  // namespace xorjudge::practice
