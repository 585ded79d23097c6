#include "contest/server/contest_server.hpp"

namespace xorjudge::contest {
namespace {

std::unique_ptr<Exchange> exchange_for(Hall& hall, const std::string& url, const ServingSettings& settings) {
    // The same after a restart, so that the stream of a server that was killed is replaced.
    const std::string stream = "xorjudge-" + digest_of(settings.token + url).substr(0, 16);
    return settings.nats ? std::make_unique<Exchange>(hall, stream) : nullptr;
}

void invite_workers(const Words& urls, const Words& hosts, const ServingSettings& settings) {
    if (settings.invitation.empty()) return;
    Invitation invitation{.server = urls.front(),
                          .nats = *settings.nats,
                          .token = settings.token,
                          .certificate = settings.fingerprint.empty() ? settings.http.certificate : "",
                          .fingerprint = settings.fingerprint};
    if (invitation.certificate.empty() && settings.nats->scheme == "tls")
        invitation.certificate = settings.nats->certificate;
    // Another machine knows this one by another name.
    if (invitation.nats.is_loopback() && !invitation.nats.user.empty() && !hosts.empty())
        invitation.nats.host = hosts.front();
    write_invitation(settings.invitation, invitation, {urls.begin() + 1, urls.end()});
}

}  // namespace

Serving::Serving(Hall& hall, Engine& engine, WaitingSite& waiting, ServingSettings settings,
                 const std::function<void(std::exception_ptr)>& fail)
    : exchange_(exchange_for(hall, waiting.urls().front(), settings)),
      docket_(hall, engine, settings.judges, exchange_.get()),
      site_(hall, std::move(settings.assets),
            {settings.judges ? engine.jobs.workers() : 0, exchange_.get(), settings.token}, settings.gate,
            waiting.hand_over(), !settings.http.key.empty()),
      panel_(docket_, engine, fail) {
    if (!exchange_) return;
    courier_.emplace(hall, *exchange_, *settings.nats, fail);
    invite_workers(waiting.urls(), waiting.outer_hosts(), settings);
}

}  // namespace xorjudge::contest
