// What a contest's port answers until the contest is loaded.
#pragma once

#include "http/server.hpp"

namespace xorjudge::contest {

// A placeholder for the contest's server. It owns the HTTP server while the contest is being loaded, and answers every
// request with 503 and Retry-After. A browser gets a page that reloads itself, and a program gets JSON. ContestServer
// then takes over the same HTTP server, so that no connection is dropped. Only the main thread uses this class.
class StartupServer {
public:
    StartupServer(http::Listener listener, const http::Settings& settings);

    // Each ends with a slash.
    const Strings& urls() const { return urls_; }
    std::uint16_t port() const { return port_; }
    // The hosts at which other computers can reach the server. It has none if it listens on a loopback address.
    const Strings& external_hosts() const { return external_hosts_; }

    // Anybody may read the text, so it must not name a problem.
    void show_progress(const std::string& progress);
    std::unique_ptr<http::Server> release_server() { return std::move(server_); }

private:
    std::uint16_t port_;
    Strings urls_;
    Strings external_hosts_;

    std::unique_ptr<http::Server> server_;
};

}  // namespace xorjudge::contest
