// Splits a URL into its parts, with libcurl's parser.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace xorjudge::http {

struct Url {
    std::string scheme;  // In lower case. Empty if the text had none.
    std::string user;    // This and the password are percent-decoded.
    std::string password;
    std::string host;      // In lower case. An IPv6 address has its brackets.
    std::string port;      // Empty if the text had none.
    std::string location;  // "HOST[:PORT][/PATH]", with no slash at its end.

    // The URL without the user and the password.
    std::string text() const { return scheme + "://" + location; }
};

// Reads "[SCHEME://][USER[:PASSWORD]@]HOST[:PORT][/PATH]". Returns nothing if the text is not such a URL.
std::optional<Url> parse_url(std::string_view text);

// Whether a connection to this host, written as in a URL, stays on this computer.
bool is_loopback_host(const std::string& host);

}  // namespace xorjudge::http
