// Asks a contest's server, over HTTP or HTTPS. Redirects are not followed, so a password goes only where the user said.
#pragma once

#include "http/server.hpp"

namespace xorjudge::http {

// No answer came.
struct Unreachable : Fault {
    using Fault::Fault;
};

struct Untrusted : Unreachable {
    using Unreachable::Unreachable;
};

struct Answer {
    long status = 0;
    std::map<std::string, std::string> headers;  // by names in lower case
    std::string body;
};

struct Login {
    std::string url;  // with no slash at its end
    std::string username;
    std::string password;
    std::string certificate;  // a file, to be trusted in place of the system's
    bool is_direct = false;   // whatever proxy the environment names
    // Of the one certificate that is trusted, whatever host it names and whoever signed it. It allows HTTPS alone.
    std::string fingerprint;
    bool asks_netrc = false;  // for the username and password
};

class Client {
public:
    // Takes a successful answer's body piece by piece, whatever its size, for as long as it says true.
    using Sink = std::function<bool(std::string_view)>;

    explicit Client(Login login);

    // An answer may have 64 MiB and take a minute. All throw Unreachable.
    Answer get(const std::string& path, const Sink& sink = {});
    // libcurl sends this again by itself if a connection that it has reused closes with no answer.
    Answer send(const std::string& method, const std::string& path, const std::string& json, Words more_headers = {});
    // This is sent once, on a new connection.
    Answer post_form(const std::string& path, const std::vector<Part>& parts, Words more_headers = {});

    // What the server presents, in PEM, with no check of it. No request is sent.
    std::string presented_certificate() const;

    Words headers;  // "Name: value", sent with every request
    // If it is set, an answer may take any time, so long as it keeps coming.
    std::optional<std::chrono::seconds> longest_pause;

private:
    Answer perform(const std::string& path, Words more_headers, const Sink& sink = {});

    void learn_pin();

    Login login_;
    std::string public_key_pin_;
    std::unique_ptr<void, void (*)(void*)> curl_;
};

}  // namespace xorjudge::http
