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

// Makes a TLS session respond to a request in plain HTTP. Call this before the handshake.
//
// A browser is redirected to the same address with https://. A request that has credentials or a body is refused with a
// message instead, because a program that followed the redirect would go on sending its password unencrypted.
void redirect_plain_requests(gnutls_session_t session);

}  // namespace xorjudge::http
