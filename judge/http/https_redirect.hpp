// Responds to a plain HTTP request that arrives on a port that uses TLS.
//
// A browser is sent to the same address with https://. A request that carries credentials or a body is refused with a
// message instead, since a program that followed the redirect would go on sending its password unencrypted.
#pragma once

#include <gnutls/gnutls.h>

namespace xorjudge::http {

// Call this before the handshake. The session's transport must be a socket.
void redirect_plain_requests(gnutls_session_t session);

}  // namespace xorjudge::http
