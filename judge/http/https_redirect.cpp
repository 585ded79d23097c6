#include "http/https_redirect.hpp"

#include <sys/socket.h>

#include <algorithm>

#include "base/json.hpp"
#include "http/message.hpp"

namespace xorjudge::http {
namespace {

bool is_printable_ascii(const std::string& text) {
    return !text.empty() && std::ranges::all_of(text, [](char c) { return c > ' ' && c < 127; });
}

Request parse_plain_request(const std::string& bytes) {
    const Strings lines = split(bytes.substr(0, bytes.find("\r\n\r\n")), '\n');
    Strings first = split_words(lines.front());
    first.resize(2);
    Request request{.method = first[0], .path = first[1]};
    for (const std::string& line : lines) {
        if (const std::size_t colon = line.find(':'); colon != std::string::npos)
            request.headers[lowercase(line.substr(0, colon))] = trimmed(line.substr(colon + 1));
    }
    return request;
}

Response respond_to_plain_request(const Request& request) {
    const std::string message = request.path.starts_with("/work/")
                                    ? "this server uses HTTPS; copy its worker.yaml again"
                                    : "this server uses HTTPS; write https:// in place of http:// in its address";
    std::string host = request.header("host");
    const bool redirects = is_one_of(request.method, {"GET", "HEAD"}) && !request.headers.contains("authorization") &&
                           is_printable_ascii(host) && is_printable_ascii(request.path) &&
                           request.path.starts_with('/');
    const unsigned status = redirects ? 307 : 400;
    Response response = text_response(status, "application/json", dump_json({{"code", status}, {"message", message}}));
    if (host.ends_with(']') || host.find(':') == std::string::npos) host += ":80";
    if (redirects) response.headers.emplace_back("Location", "https://" + host + request.path);
    return response;
}

// GnuTLS first reads a record's header of five bytes, and no such header is the start of an HTTP request.
ssize_t receive_unless_plain(gnutls_transport_ptr_t transport, void* buffer, std::size_t size) {
    const auto socket = static_cast<int>(reinterpret_cast<std::intptr_t>(transport));
    const ssize_t count = ::recv(socket, buffer, size, 0);
    if (count != 5) return count;
    const std::string start(static_cast<const char*>(buffer), 5);
    if (start != "GET /" && start != "HEAD " && start != "POST " && start != "PATCH") return count;
    std::string rest(65536, '\0');
    rest.resize(static_cast<std::size_t>(std::max<ssize_t>(::recv(socket, rest.data(), rest.size(), MSG_DONTWAIT), 0)));
    const std::string text = closing_response_text(respond_to_plain_request(parse_plain_request(start + rest)));
    ::send(socket, text.data(), text.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    return 0;
}

}  // namespace

void redirect_plain_requests(gnutls_session_t session) {
    gnutls_transport_set_pull_function(session, receive_unless_plain);
    gnutls_transport_set_pull_timeout_function(session, gnutls_system_recv_timeout);
}

}  // namespace xorjudge::http
