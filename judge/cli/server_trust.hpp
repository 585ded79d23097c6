// Finds a contest's server, and decides whether it may be given a password. Nothing secret is sent from here.
//
// HTTPS is trusted by a fingerprint that the user gave or confirmed, by a certificate's file, or by the system's
// authorities. Plain HTTP is trusted on this computer, and elsewhere only if the user asks for it.
#pragma once

#include "base/json.hpp"
#include "cli/saved_login.hpp"

namespace xorjudge::cli {

// As the user gave them.
struct ServerOptions {
    std::string url;
    std::string certificate;
    std::string fingerprint;
    bool allows_plain_http = false;
};

struct TrustedServer {
    http::ClientOptions connection;  // with a username and password only if the URL had them
    std::string contest;
    bool has_saved_address = false;  // perhaps with https:// by now
};

// May ask on the terminal. Throws UsageError.
TrustedServer find_server(const ServerOptions& options, const SavedLogin& saved);

// With no credentials.
http::ClientOptions saved_server_options(const SavedLogin& saved);

// Throws what the server says, if it refused.
Json parse_response(const http::ClientResponse& response);

}  // namespace xorjudge::cli
