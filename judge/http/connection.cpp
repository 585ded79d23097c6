#include "http/connection.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/json.hpp"
#include "http/listener.hpp"

namespace xorjudge::http {
namespace {

// The bytes of a text_response() with "Connection: close", for writing straight to a socket.
std::string closing_response_text(const Response& response) {
    std::string text =
        fmt::format("HTTP/1.1 {} {}\r\nConnection: close\r\nContent-Type: {}\r\nContent-Length: {}\r\n",
                    response.status, MHD_get_reason_phrase_for(response.status), response.type, response.body->size());
    for (const auto& [name, value] : response.headers) text += fmt::format("{}: {}\r\n", name, value);
    return text + "X-Content-Type-Options: nosniff\r\n\r\n" + *response.body;
}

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

}  // namespace

int connection_socket(MHD_Connection* connection) {
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

gnutls_session_t tls_session(MHD_Connection* connection) {
    const MHD_ConnectionInfo* info = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_GNUTLS_SESSION);
    return info != nullptr ? static_cast<gnutls_session_t>(info->tls_session) : nullptr;
}

Request read_request_head(MHD_Connection* connection, const char* method, const char* path) {
    Request request{method, path};
    const auto add = [](void* data, MHD_ValueKind kind, const char* name, const char* value) {
        Request& head = *static_cast<Request*>(data);
        auto& values = kind == MHD_HEADER_KIND ? head.headers : kind == MHD_COOKIE_KIND ? head.cookies : head.query;
        values.emplace(kind == MHD_HEADER_KIND ? lowercase(name) : name, value != nullptr ? value : "");
        return MHD_YES;
    };
    for (const MHD_ValueKind kind : {MHD_HEADER_KIND, MHD_COOKIE_KIND, MHD_GET_ARGUMENT_KIND})
        MHD_get_connection_values(connection, kind, add, &request);
    request.address =
        numeric_host(MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
    return request;
}

std::vector<FormPart> parse_multipart(MHD_Connection* connection, const std::string& body) {
    constexpr std::size_t max_form_parts = 200;
    std::vector<FormPart> parts;
    const auto add = [](void* data, MHD_ValueKind, const char* name, const char* filename, const char*, const char*,
                        const char* bytes, std::uint64_t offset, std::size_t size) {
        auto& all = *static_cast<std::vector<FormPart>*>(data);
        const FormPart head{name != nullptr ? name : "", filename != nullptr ? filename : ""};
        const bool continues_part = !all.empty() && all.back().name == head.name &&
                                    all.back().filename == head.filename && all.back().bytes.size() == offset;
        if (!continues_part) all.push_back(head);
        all.back().bytes.append(bytes, size);
        return all.size() <= max_form_parts ? MHD_YES : MHD_NO;
    };
    MHD_PostProcessor* reader = MHD_create_post_processor(connection, 65536, add, &parts);
    const bool is_read = reader != nullptr && MHD_post_process(reader, body.data(), body.size()) == MHD_YES;
    if (reader != nullptr && (MHD_destroy_post_processor(reader) != MHD_YES || !is_read)) parts.clear();
    return parts;
}

void send_early(MHD_Connection* connection, const Response& response) {
    const std::string text = closing_response_text(response);
    if (gnutls_session_t session = tls_session(connection)) {
        gnutls_record_send(session, text.data(), text.size());
    } else {
        ::send(connection_socket(connection), text.data(), text.size(), MSG_NOSIGNAL);
    }
}

// GnuTLS first reads a record's header of five bytes, and no such header is the start of an HTTP request.
ssize_t receive_unless_plain(int socket, void* buffer, std::size_t size) {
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

}  // namespace xorjudge::http
