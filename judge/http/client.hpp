// An HTTP and HTTPS client on libcurl. It follows no redirects, so a password goes only to the address that was given.
#pragma once

#include "http/message.hpp"

namespace xorjudge::http {

// No response arrived.
struct Unreachable : InternalError {
    using InternalError::InternalError;
};

// The server's certificate is not trusted, so the request was not sent.
struct Untrusted : Unreachable {
    using Unreachable::Unreachable;
};

struct ClientResponse {
    long status = 0;
    std::map<std::string, std::string> headers;  // The names are in lower case.
    std::string body;
};

struct ClientOptions {
    std::string url;  // It has no slash at its end.
    std::string username;
    std::string password;
    std::string certificate;    // The path of a certificate to trust in place of the system's.
    bool bypass_proxy = false;  // Ignore any proxy that the environment names.
    // If this is set, only the certificate with this fingerprint is trusted, whatever host it names and whoever signed
    // it. Plain HTTP is then refused.
    std::string fingerprint;
    bool use_netrc = false;  // Take the username and the password from ~/.netrc.
    // If this is set, a response may take any time, provided that it never pauses for this long.
    std::optional<std::chrono::seconds> stall_timeout;
};

// A client of one server. It owns a connection, which it reuses. One thread at a time may use it.
class Client {
public:
    // Receives the body of a response with status 200 piece by piece, whatever its size. It returns false to stop.
    using Sink = std::function<bool(std::string_view)>;

    explicit Client(ClientOptions options, Strings default_headers = {});

    // A response may have 64 MiB and take one minute. These three throw Unreachable.
    ClientResponse get(const std::string& path, const Sink& sink = {}) { return perform(path, {}, sink); }
    // libcurl repeats this request by itself if a reused connection closes with no response.
    ClientResponse send(const std::string& method, const std::string& path, const std::string& json,
                        Strings extra_headers = {});
    // This request is sent only once, on a new connection.
    ClientResponse post_form(const std::string& path, const std::vector<FormPart>& parts, Strings extra_headers = {});

    // The server's certificate in PEM, unchecked. No request is sent.
    std::string presented_certificate() const;

    Strings headers;  // Each is "Name: value", and is sent with every request.

private:
    ClientResponse perform(const std::string& path, Strings extra_headers, const Sink& sink = {});
    void fetch_public_key_pin();

    ClientOptions options_;
    std::string public_key_pin_;
    std::unique_ptr<void, void (*)(void*)> curl_;
};

}  // namespace xorjudge::http
