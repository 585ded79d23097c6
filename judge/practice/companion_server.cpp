#include "practice/companion_server.hpp"

#include <fmt/core.h>

namespace xorjudge {
namespace {

constexpr Bytes largest_request = mib(32);

struct Rebuff {
    unsigned status = 0;
    std::string why;
};

std::optional<Rebuff> vet(const http::Request& request) {
    if (!is_among(split(lowercase(request.header("host")), ':').front(), {"localhost", "127.0.0.1"}))
        return Rebuff{403, "the request is not for localhost"};
    const std::string origin = lowercase(request.header("origin"));
    if (request.headers.contains("origin") &&
        !is_among(split(origin, ':').front(), {"chrome-extension", "moz-extension", "safari-web-extension"}))
        return Rebuff{403, fmt::format("a web page ({}) may not post here", clipped(origin, 100))};
    if (request.method != "POST") return Rebuff{405, "only POST is allowed"};
    if (request.media_type() != "application/json") return Rebuff{415, "the Content-Type must be application/json"};
    return std::nullopt;
}

http::Admission admit_post(const Inbox::Handlers& handlers, const http::Request& head) {
    const auto refuse = [handlers](const Rebuff& rebuff) {
        handlers.refused(rebuff.why);
        return http::text_response(rebuff.status, "text/plain; charset=utf-8", rebuff.why + "\n");
    };
    if (const auto rebuff = vet(head))
        return {{}, [=](const http::Request&) { return refuse(*rebuff); }, [=] { return refuse(*rebuff); }};
    const auto answer = [=](const http::Request& request) {
        try {
            handlers.take(request.body);
            return http::text_response(200, "text/plain; charset=utf-8", "ok\n");
        } catch (const UsageError& error) {
            return refuse({400, error.what()});
        } catch (const std::exception& error) {
            return refuse({500, error.what()});
        }
    };
    return {largest_request, answer, [=] { return refuse({413, "the request is over " + describe(largest_request)}); }};
}

}  // namespace

Inbox::Inbox(std::uint16_t port, const Handlers& handlers) {
    http::Listener listener({"127.0.0.1", port});
    port_ = listener.port();
    server_.emplace(std::move(listener),
                    http::Settings{.patience = std::chrono::seconds(10), .answered = handlers.answered},
                    [handlers](const http::Request& head) { return admit_post(handlers, head); });
}

}  // namespace xorjudge
