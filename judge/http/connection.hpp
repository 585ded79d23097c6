// Reads from and writes to one connection of libmicrohttpd. Only the server uses this.
#pragma once

#include <gnutls/gnutls.h>
#include <microhttpd.h>

#include "http/message.hpp"

namespace xorjudge::http {

int connection_socket(MHD_Connection* connection);
// Returns null for plain HTTP.
gnutls_session_t tls_session(MHD_Connection* connection);

// The request without its body.
Request read_request_head(MHD_Connection* connection, const char* method, const char* path);
// Returns no parts if the body is malformed, or has more than 200.
std::vector<FormPart> parse_multipart(MHD_Connection* connection, const std::string& body);

// libmicrohttpd accepts no response in the middle of a request's body, so this writes straight to the connection.
void send_early(MHD_Connection* connection, const Response& response);

// Reads for a TLS session, like recv(). If the bytes are a request in plain HTTP, it responds to that, and returns 0.
//
// A browser is redirected to the same address with https://. A request that has credentials or a body is refused with a
// message instead, because a program that followed the redirect would go on sending its password unencrypted.
ssize_t receive_unless_plain(int socket, void* buffer, std::size_t size);

}  // namespace xorjudge::http
