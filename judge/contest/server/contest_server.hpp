// A contest at work: its site, its own judges, and with NATS the way to its workers.
#pragma once

#include "contest/cluster/worker_config.hpp"
#include "contest/judging/judge_pool.hpp"
#include "contest/server/local_job_source.hpp"
#include "contest/server/router.hpp"
#include "contest/server/startup_server.hpp"
#include "contest/server/workers/nats_publisher.hpp"

namespace xorjudge::contest {

struct ServerSettings {
    http::Settings http;
    std::string fingerprint;  // for clients to pin, if the certificate is the contest's own
    std::map<std::string, http::CachedBody> assets;
    bool judges_locally = true;
    std::optional<nats::Address> nats;
    std::string worker_token;     // for workers
    fs::path worker_config_file;  // where to write worker.yaml; empty to leave it as it is
    std::string access_token;     // see Site
};

class ContestServer {
public:
    // The hall must be loaded, and the engine is the judges' alone from here on. `fail` hears, on any thread, of a
    // fault that has ended judging.
    ContestServer(SharedContest& contest, engine::Engine& engine, StartupServer& startup_server,
                  ServerSettings settings, const std::function<void(std::exception_ptr)>& on_fault);

    ClusterStatus cluster_status() const { return scheduler_ ? scheduler_->status() : ClusterStatus{}; }

private:
    std::unique_ptr<RemoteScheduler> scheduler_;
    LocalJobSource job_source_;
    Router router_;
    std::optional<NatsPublisher> publisher_;
    JudgePool judge_pool_;
};

}  // namespace xorjudge::contest
