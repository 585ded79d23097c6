// Puts a contest's server together: HTTP, the server's own judging, and the connection to remote workers. Until the
// contest is loaded, a StartupServer answers on its port.
#pragma once

#include "contest/judging/judge_pool.hpp"
#include "contest/server/local_job_source.hpp"
#include "contest/server/routes/request_context.hpp"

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

// A running server. It owns all the server's threads: they start in the constructor and end in the destructor.
class ContestServer {
public:
    // The contest must be loaded. From here on only the server may use the engine. Any thread may call `on_fault`, with
    // an internal error that has ended judging.
    ContestServer(SharedContest& contest, engine::Engine& engine, StartupServer& startup_server,
                  const ServerSettings& settings, const std::function<void(std::exception_ptr)>& on_fault);

    ClusterStatus cluster_status() const { return context_.cluster_status(); }

private:
    // Each of these uses only earlier ones, and they stop in reverse order.
    ServerContext context_;
    LocalJobSource job_source_;
    std::unique_ptr<http::Server> http_server_;
    std::jthread broadcast_thread_;
    std::jthread publisher_thread_;  // Runs only if the server takes workers.
    JudgePool judge_pool_;
};

}  // namespace xorjudge::contest
