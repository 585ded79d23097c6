// What a contest's port answers until the contest is loaded: 503 with Retry-After, which is a page that reloads itself
// for a browser and JSON for a program. The Site then takes over the same HTTP server, so no connection is dropped.
#pragma once

#include <mutex>

#include "http/server.hpp"

namespace xorjudge::contest {

class WaitingSite {
public:
    WaitingSite(http::Listener listener, const http::Settings& settings);

    // Each with a slash at its end.
    const Words& urls() const { return urls_; }
    std::uint16_t port() const { return port_; }
    // By which other computers can reach it; none on the loopback device.
    const Words& outer_hosts() const { return outer_hosts_; }

    // Anybody may read this, so it must name no problem.
    void show(const std::string& progress);
    std::unique_ptr<http::Server> hand_over() { return std::move(server_); }

private:
    struct Shown {
        std::mutex mutex;
        std::string progress;
    };

    std::uint16_t port_;
    Words urls_;
    Words outer_hosts_;
    std::shared_ptr<Shown> shown_ = std::make_shared<Shown>();
    std::unique_ptr<http::Server> server_;
};

}  // namespace xorjudge::contest
