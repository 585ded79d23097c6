// What a contest's port answers until the contest is loaded: 503 with Retry-After, which is a page that reloads itself
// for a browser and JSON for a program. The Site then takes over the same HTTP server, so no connection is dropped.
#pragma once

#include <mutex>

#include "http/server.hpp"

namespace xorjudge::contest {

class StartupServer {
public:
    StartupServer(http::Listener listener, const http::Settings& settings);

    // Each with a slash at its end.
    const Strings& urls() const { return urls_; }
    std::uint16_t port() const { return port_; }
    // By which other computers can reach it; none on the loopback device.
    const Strings& external_hosts() const { return external_hosts_; }

    // Anybody may read this, so it must name no problem.
    void show_progress(const std::string& progress);
    std::unique_ptr<http::Server> release_server() { return std::move(server_); }

private:
    struct SharedProgress {
        std::mutex mutex;
        std::string progress;
    };

    std::uint16_t port_;
    Strings urls_;
    Strings external_hosts_;
    std::shared_ptr<SharedProgress> progress_ = std::make_shared<SharedProgress>();
    std::unique_ptr<http::Server> server_;
};

}  // namespace xorjudge::contest
