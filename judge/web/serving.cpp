#include "web/serving.hpp"

#include <fmt/core.h>

namespace xorjudge::contest {
namespace {

std::unique_ptr<Exchange> invite_workers(Hall& hall, const http::Listener& listener, const ServingSettings& settings) {
    if (!settings.nats) return nullptr;
    const Words urls = urls_of(listener, settings.http);
    Invitation invitation{urls.front(), *settings.nats, settings.token, settings.http.certificate};
    // Another machine knows this one by another name.
    if (invitation.nats.is_loopback() && !invitation.nats.user.empty() && !listener.is_loopback())
        invitation.nats.host = listener.hosts().front();
    write_invitation(settings.invitation, invitation, {urls.begin() + 1, urls.end()});
    // The same after a restart, so that the stream of a server that was killed is replaced.
    return std::make_unique<Exchange>(hall, "xorjudge-" + digest_of(settings.token + urls.front()).substr(0, 16));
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
    : exchange_(invite_workers(hall, listener, settings)),
      docket_(hall, engine, settings.judges, exchange_.get()),
      site_(hall, std::move(settings.assets),
            {settings.judges ? engine.jobs.workers() : 0, exchange_.get(), settings.token}, settings.gate,
            std::move(listener), settings.http),
      panel_(docket_, engine, fail) {
    if (exchange_) courier_.emplace(hall, *exchange_, *settings.nats, fail);
}

}  // namespace xorjudge::contest
