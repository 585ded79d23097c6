// A contest at work: its site, its own judges, and with NATS the way to its workers.
#pragma once

#include "dispatch/courier.hpp"
#include "dispatch/invitation.hpp"
#include "dispatch/own_docket.hpp"
#include "dispatch/panel.hpp"
#include "web/site.hpp"
#include "web/waiting_site.hpp"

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
