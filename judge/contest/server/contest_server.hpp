// A contest at work: its site, its own judges, and with NATS the way to its workers.
#pragma once

#include "contest/server/workers/nats_publisher.hpp"
#include "contest/cluster/worker_config.hpp"
#include "contest/server/local_job_source.hpp"
#include "contest/judging/judge_pool.hpp"
#include "contest/server/router.hpp"
#include "contest/server/startup_server.hpp"

namespace xorjudge::contest {

struct ServingSettings {
    http::Settings http;
    std::string fingerprint;  // for clients to pin, if the certificate is the contest's own
    std::map<std::string, http::Document> assets;
    bool judges = true;
    std::optional<nats::Address> nats;
    std::string token;    // for workers
    fs::path invitation;  // where to write worker.yaml; empty to leave it as it is
    std::string gate;     // see Site
};

class Serving {
public:
    // The hall must be loaded, and the engine is the judges' alone from here on. `fail` hears, on any thread, of a
    // fault that has ended judging.
    Serving(Hall& hall, Engine& engine, WaitingSite& waiting, ServingSettings settings,
            const std::function<void(std::exception_ptr)>& fail);

    Overview overview() const { return exchange_ ? exchange_->overview() : Overview{}; }

private:
    std::unique_ptr<Exchange> exchange_;
    OwnDocket docket_;
    Site site_;
    std::optional<Courier> courier_;
    Panel panel_;
};

}  // namespace xorjudge::contest
