// Puts a contest's server together: HTTP, the server's own judging, and the connection to remote workers.
#pragma once

#include "contest/judging/judge_pool.hpp"
#include "contest/server/local_job_source.hpp"
#include "contest/server/routes/request_context.hpp"
#include "contest/server/startup_server.hpp"
#include "contest/server/workers/nats_publisher.hpp"

namespace xorjudge::contest {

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
    ProblemChecker checker_;
    LocalJobSource job_source_;
    std::unique_ptr<http::Server> http_server_;
    std::jthread broadcast_thread_;
    std::jthread feed_thread_;
    std::jthread print_thread_;
    std::optional<NatsPublisher> publisher_;
    JudgePool judge_pool_;
};

}  // namespace xorjudge::contest
