#include "web/serving.hpp"

#include <fmt/core.h>

namespace xorjudge::contest {
namespace {

std::unique_ptr<Exchange> exchange_for(Hall& hall, const std::string& url, const ServingSettings& settings) {
    // The same after a restart, so that the stream of a server that was killed is replaced.
    const std::string stream = "xorjudge-" + digest_of(settings.token + url).substr(0, 16);
    return settings.nats ? std::make_unique<Exchange>(hall, stream) : nullptr;
}

void invite_workers(const Words& urls, const Words& hosts, const ServingSettings& settings) {
    Invitation invitation{urls.front(), *settings.nats, settings.token, settings.http.certificate};
    // Another machine knows this one by another name.
    if (invitation.nats.is_loopback() && !invitation.nats.user.empty() && !hosts.empty())
        invitation.nats.host = hosts.front();
    write_invitation(settings.invitation, invitation, {urls.begin() + 1, urls.end()});
}

}  // namespace

Words urls_of(const http::Listener& listener, const http::Settings& settings) {
    Words urls;
    for (const std::string& host : listener.hosts())
        urls.push_back(fmt::format("{}://{}:{}/", settings.key.empty() ? "http" : "https", host, listener.port()));
    return urls;
}

Serving::Serving(Hall& hall, Engine& engine, http::Listener listener, ServingSettings settings,
                 const std::function<void(std::exception_ptr)>& fail)
    : urls_(urls_of(listener, settings.http)),
      outer_hosts_(listener.is_loopback() ? Words{} : listener.hosts()),
      exchange_(exchange_for(hall, urls_.front(), settings)),
      docket_(hall, engine, settings.judges, exchange_.get()),
      site_(hall, std::move(settings.assets),
            {settings.judges ? engine.jobs.workers() : 0, exchange_.get(), settings.token}, settings.gate,
            std::move(listener), settings.http),
      panel_(docket_, engine, fail) {
    if (!exchange_) return;
    courier_.emplace(hall, *exchange_, *settings.nats, fail);
    invite_workers(urls_, outer_hosts_, settings);
}

}  // namespace xorjudge::contest
