#include "http/connection.hpp"

#include <netdb.h>

#include <array>

namespace xorjudge::http {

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
    const sockaddr* address = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr;
    std::array<char, NI_MAXHOST> host{};
    ::getnameinfo(address, address->sa_family == AF_INET ? sizeof(sockaddr_in) : sizeof(sockaddr_in6), host.data(),
                  host.size(), nullptr, 0, NI_NUMERICHOST);
    request.address = host.data();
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

}  // namespace xorjudge::http
