#include "web/inbox.hpp"

#include <arpa/inet.h>
#include <fmt/core.h>
#include <microhttpd.h>

#include <algorithm>
#include <cstring>
#include <memory>
#include <utility>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "base/units.hpp"

namespace xorjudge {
namespace {

constexpr Bytes largest_request = mib(32);

struct Refusal {
    unsigned status = 0;
    std::string why;
};

Refusal too_large() {
    return {MHD_HTTP_CONTENT_TOO_LARGE, "the request is over " + describe(largest_request)};
}

std::optional<Refusal> vet(MHD_Connection* connection, std::string_view method) {
    const auto header = [&](const char* name) -> std::optional<std::string> {
        const char* value = MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
        return value != nullptr ? std::optional(lowercase(value)) : std::nullopt;
    };
    const std::string host = split(header("Host").value_or(""), ':').front();
    if (host != "localhost" && host != "127.0.0.1")
        return Refusal{MHD_HTTP_FORBIDDEN, "the request is not for localhost"};
    if (const auto origin = header("Origin")) {
        const Words schemes{"chrome-extension", "moz-extension", "safari-web-extension"};
        if (std::ranges::count(schemes, split(*origin, ':').front()) == 0)
            return Refusal{MHD_HTTP_FORBIDDEN, fmt::format("a web page ({}) may not post here", clipped(*origin, 100))};
    }
    if (method != "POST") return Refusal{MHD_HTTP_METHOD_NOT_ALLOWED, "only POST is allowed"};
    if (trimmed(split(header("Content-Type").value_or(""), ';').front()) != "application/json")
        return Refusal{MHD_HTTP_UNSUPPORTED_MEDIA_TYPE, "the Content-Type must be application/json"};
    if (std::strtoull(header("Content-Length").value_or("").c_str(), nullptr, 10) > largest_request.count)
        return too_large();
    return std::nullopt;
}

MHD_Result reply(MHD_Connection* connection, unsigned status, std::string text) {
    const std::unique_ptr<MHD_Response, void (*)(MHD_Response*)> response(
        MHD_create_response_from_buffer(text.size(), text.data(), MHD_RESPMEM_MUST_COPY), MHD_destroy_response);
    MHD_add_response_header(response.get(), "Content-Type", "text/plain; charset=utf-8");
    MHD_add_response_header(response.get(), "X-Content-Type-Options", "nosniff");
    return MHD_queue_response(connection, status, response.get());
}

// Called for the headers, then for each piece of the body, and once more at its end.
MHD_Result on_request(void* owner, MHD_Connection* connection, const char*, const char* method, const char*,
                      const char* piece, std::size_t* size, void** state) {
    const auto& handlers = *static_cast<Inbox::Handlers*>(owner);
    const auto refuse = [&](const Refusal& refusal) {
        handlers.refused(refusal.why);
        return reply(connection, refusal.status, refusal.why + "\n");
    };
    if (*state == nullptr) {
        if (const auto refusal = vet(connection, method)) return refuse(*refusal);
        *state = std::make_unique<std::string>().release();
        return MHD_YES;
    }
    std::string& body = *static_cast<std::string*>(*state);
    if (*size > 0) {
        body.append(piece, std::exchange(*size, 0));
        if (body.size() <= largest_request.count) return MHD_YES;
        handlers.refused(too_large().why);
        return MHD_NO;
    }
    try {
        handlers.take(body);
        return reply(connection, MHD_HTTP_OK, "ok\n");
    } catch (const UsageError& error) {
        return refuse({MHD_HTTP_BAD_REQUEST, error.what()});
    } catch (const std::exception& error) {
        return refuse({MHD_HTTP_INTERNAL_SERVER_ERROR, error.what()});
    }
}

void on_completed(void* owner, MHD_Connection*, void** state, MHD_RequestTerminationCode) {
    const std::unique_ptr<std::string> body(static_cast<std::string*>(*state));
    static_cast<Inbox::Handlers*>(owner)->answered();
}

}  // namespace

Inbox::Inbox(std::uint16_t port, Handlers handlers) : handlers_(std::move(handlers)) {
    sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    daemon_ = MHD_start_daemon(MHD_USE_AUTO_INTERNAL_THREAD, port, nullptr, nullptr, on_request, &handlers_,
                               MHD_OPTION_SOCK_ADDR, &address, MHD_OPTION_CONNECTION_LIMIT, 16U,
                               MHD_OPTION_CONNECTION_TIMEOUT, 10U, MHD_OPTION_NOTIFY_COMPLETED, on_completed,
                               &handlers_, MHD_OPTION_END);
    if (daemon_ == nullptr)
        throw UsageError(
            fmt::format("cannot listen on port {}: {}; choose another with --port", port, std::strerror(errno)));
}

Inbox::~Inbox() {
    MHD_stop_daemon(daemon_);
}

std::uint16_t Inbox::port() const {
    return MHD_get_daemon_info(daemon_, MHD_DAEMON_INFO_BIND_PORT)->port;
}

}  // namespace xorjudge
