// Asks a contest's server, over HTTP or HTTPS. Redirects are not followed, so a password goes only where the user said.
#pragma once

#include "http/server.hpp"

namespace xorjudge::http {

// No answer came.
struct Unreachable : InternalError {
    using InternalError::InternalError;
};

struct Untrusted : Unreachable {
    using Unreachable::Unreachable;
};

struct ClientResponse {
    long status = 0;
    std::map<std::string, std::string> headers;  // by names in lower case
    std::string body;
};

struct ClientOptions {
    std::string url;  // with no slash at its end
    std::string username;
    std::string password;
    std::string certificate;    // a file, to be trusted in place of the system's
    bool bypass_proxy = false;  // whatever proxy the environment names
    // Of the one certificate that is trusted, whatever host it names and whoever signed it. It allows HTTPS alone.
    std::string fingerprint;
    bool use_netrc = false;  // for the username and password
};

class Client {
public:
    // Takes a successful answer's body piece by piece, whatever its size, for as long as it says true.
    using Sink = std::function<bool(std::string_view)>;

    explicit Client(ClientOptions options);

    // An answer may have 64 MiB and take a minute. All throw Unreachable.
    ClientResponse get(const std::string& path, const Sink& sink = {});
    // libcurl sends this again by itself if a connection that it has reused closes with no answer.
    ClientResponse send(const std::string& method, const std::string& path, const std::string& json,
                        Strings extra_headers = {});
    // This is sent once, on a new connection.
    ClientResponse post_form(const std::string& path, const std::vector<FormPart>& parts, Strings extra_headers = {});

    // What the server presents, in PEM, with no check of it. No request is sent.
    std::string presented_certificate() const;

    Strings headers;  // "Name: value", sent with every request
    // If it is set, an answer may take any time, so long as it keeps coming.
    std::optional<std::chrono::seconds> stall_timeout;

private:
    ClientResponse perform(const std::string& path, Strings extra_headers, const Sink& sink = {});

    void fetch_public_key_pin();

    ClientOptions options_;
    std::string public_key_pin_;
    std::unique_ptr<void, void (*)(void*)> curl_;
};

}  // namespace xorjudge::http
