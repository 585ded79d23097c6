// Finds a contest's server, and decides whether it may be given a password. Nothing secret is sent from here.
//
// An HTTPS server is trusted by a fingerprint that the user gave or confirmed, by a certificate file, or by the
// system's certificate authorities. Plain HTTP is trusted on this computer, and elsewhere only if the user asks for it.
#pragma once

#include "base/json.hpp"
#include "contest/client/saved_login.hpp"

namespace xorjudge::contest {

// The options about the server, as the user gave them.
struct ConnectionOptions {
    std::string url;
    std::string certificate;
    std::string fingerprint;
    bool allows_plain_http = false;
};

struct TrustedServer {
    http::ClientOptions connection;  // It has a username and a password only if the URL had them.
    std::string contest;
    bool has_saved_address = false;  // The address is the one in login.yaml, or its https:// form.
};

// May ask on the terminal. Throws UsageError.
TrustedServer find_server(const ConnectionOptions& options, const SavedLogin& saved);

// How to reach the saved server. The result has no credentials.
http::ClientOptions saved_server_options(const SavedLogin& saved);

// Returns the JSON body. If the request failed, this throws the server's message.
Json parse_response(const http::ClientResponse& response);

}  // namespace xorjudge::contest
