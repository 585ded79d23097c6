#include "contest/client/server_trust.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <iostream>

#include "base/hash.hpp"
#include "contest/client/retrying.hpp"
#include "http/certificate.hpp"
#include "http/url.hpp"

namespace xorjudge::contest {
namespace {

using http::Url;

// A connection to 0.0.0.0 stays on this computer too.
bool is_local(const Url& url) {
    return http::is_loopback_host(url.host) || url.host == "0.0.0.0";
}

http::ClientResponse list_contests(const http::ClientOptions& server, bool is_known) {
    const Duration timeout = is_known ? restart_timeout : std::chrono::seconds(3);
    return with_retries([&] { return http::Client(server).get("/api/contests"); }, timeout);
}

// The address to which the server redirects plain HTTP, if that is HTTPS on the same host.
std::optional<Url> https_redirect_target(const http::ClientResponse& response, const Url& asked) {
    constexpr std::string_view path = "/api/contests";
    if (response.status / 100 != 3 || !response.headers.contains("location")) return std::nullopt;
    Url moved = http::parse_url(response.headers.at("location")).value_or(Url());
    if (moved.scheme != "https" || moved.host != asked.host || !moved.location.ends_with(path)) return std::nullopt;
    moved.location.resize(moved.location.size() - path.size());
    return moved;
}

// Chooses between HTTP and HTTPS. It throws if a password would go to another computer unencrypted.
Url choose_scheme(Url url, const ConnectionOptions& options, const Url& saved) {
    const bool is_saved = url.location == saved.location;
    const bool expects_tls = !options.fingerprint.empty() || !options.certificate.empty();
    if (url.scheme.empty() && is_saved) url.scheme = saved.scheme;
    if (url.scheme.empty()) url.scheme = "http";
    if (!is_one_of(url.scheme, {"http", "https"})) throw UsageError("the contest's address must start with https://");
    if (expects_tls) url.scheme = "https";
    if (url.scheme == "https") return url;
    const http::ClientResponse response = list_contests({.url = url.text(), .bypass_proxy = is_local(url)}, is_saved);
    if (auto moved = https_redirect_target(response, url)) return *moved;
    if (is_local(url) || options.allows_plain_http || url.text() == saved.text()) return url;
    throw UsageError(url.text() +
                     " uses plain HTTP, so others on the network could read your password. Try https://, "
                     "or if the jury serves it that way on purpose, add --plain-http");
}

bool user_confirms(const std::string& question) {
    write_all(STDERR_FILENO, printable(question) + " [y/N] ");
    std::string reply;
    std::getline(std::cin, reply);
    return is_one_of(lowercase(trimmed(reply)), {"y", "yes"});
}

// The fingerprint of a certificate that is not trusted yet, once the user has confirmed it.
std::string confirmed_fingerprint(const http::ClientOptions& server, const ConnectionOptions& options) {
    std::string shown = http::certificate_fingerprint(http::Client(server).presented_certificate());
    if (!server.certificate.empty() && http::certificate_fingerprint(read_file(server.certificate)) == shown)
        return shown;
    if (!options.fingerprint.empty() || !options.certificate.empty())
        throw UsageError(
            fmt::format("the certificate of {} is not the one that you gave, so nothing was sent. Check "
                        "the address and the fingerprint on your password slip, or ask the jury",
                        server.url));
    const bool has_changed = !server.fingerprint.empty() || !server.certificate.empty();
    const std::string found = fmt::format(
        "the certificate of {} {}. Its SHA-256 fingerprint is\n  {}\n", server.url,
        has_changed ? "has CHANGED, so this may not be the jury's server" : "is new to this computer", shown);
    if (::isatty(STDIN_FILENO) == 0)
        throw UsageError(found +
                         "If your password slip shows the same one, run this again with --fingerprint and that value");
    if (!user_confirms("T" + found.substr(1) + "Does your password slip show the same one?"))
        throw UsageError("nothing was sent; check the address, or ask the jury");
    return shown;
}

void apply_given_trust(http::ClientOptions& server, const ConnectionOptions& options) {
    if (!options.certificate.empty() && !fs::is_regular_file(options.certificate))
        throw UsageError(fmt::format("there is no certificate '{}'", options.certificate));
    server.certificate = options.certificate.empty() ? "" : fs::absolute(options.certificate).string();
    server.fingerprint = parse_fingerprint(options.fingerprint).value_or("");
    if (server.fingerprint.empty() != options.fingerprint.empty())
        throw UsageError("a fingerprint has 64 hexadecimal digits, with or without colons; copy all of it");
    if (!server.fingerprint.empty()) server.certificate.clear();
}

}  // namespace

TrustedServer find_server(const ConnectionOptions& options, const SavedLogin& saved) try {
    const std::optional<Url> given = http::parse_url(options.url);
    if (!given) throw UsageError("the contest's address is not a URL; write it like https://192.168.1.2:8080");
    TrustedServer found;
    http::ClientOptions& server = found.connection;
    apply_given_trust(server, options);
    const Url url = choose_scheme(*given, options, http::parse_url(saved.url).value_or(Url()));
    server.url = url.text();
    server.bypass_proxy = is_local(url);
    found.has_saved_address = url.text() == saved.url || "http://" + url.location == saved.url;
    if (url.text() == saved.url && server.fingerprint.empty() && server.certificate.empty()) {
        server.certificate = fs::exists(saved.certificate) ? saved.certificate : "";
        server.fingerprint = saved.fingerprint;
    }
    http::ClientResponse response;
    try {
        response = list_contests(server, found.has_saved_address);
    } catch (const http::Untrusted&) {
        server.fingerprint = confirmed_fingerprint(server, options);
        server.certificate.clear();
        response = list_contests(server, true);
    }
    const Json contests = parse_response(response);
    if (!contests.is_array() || contests.size() != 1) throw UsageError("this address must serve exactly one contest");
    found.contest = text_member(contests[0], "id", true);
    server.username = given->user;
    server.password = given->password;
    return found;
} catch (const http::Unreachable& error) {
    throw UsageError(error.what());
}

http::ClientOptions saved_server_options(const SavedLogin& saved) {
    return {.url = saved.url,
            .certificate = saved.certificate,
            .bypass_proxy = is_local(http::parse_url(saved.url).value_or(Url())),
            .fingerprint = saved.fingerprint};
}

Json parse_response(const http::ClientResponse& response) {
    if (!response.headers.contains("content-type") ||
        !response.headers.at("content-type").starts_with("application/json"))
        throw UsageError(
            fmt::format("this is not a contest server (HTTP status {}); check the address", response.status));
    Json body = parse_json(response.body);
    if (response.status >= 500) throw InternalError("the server says: " + text_member(body, "message"));
    if (response.status >= 300) throw UsageError("the server says: " + text_member(body, "message"));
    return body;
}

}  // namespace xorjudge::contest
