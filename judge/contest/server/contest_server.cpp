#include "contest/server/contest_server.hpp"

#include <fmt/core.h>

#include "contest/cluster/worker_config.hpp"
#include "contest/server/live_updates.hpp"
#include "contest/server/printer.hpp"
#include "contest/server/routes/routes.hpp"

namespace xorjudge::contest {
namespace {

auto make_scheduler(SharedContest& contest, const std::string& url, const ServerSettings& settings) {
    // The name is the same after a restart, so the new stream replaces that of a server that was killed.
    const std::string stream = "xorjudge-" + compute_digest(settings.worker_token + url).substr(0, 16);
    return settings.nats ? std::make_unique<RemoteScheduler>(contest, stream) : nullptr;
}

void publish_worker_config(const Strings& urls, const Strings& hosts, const ServerSettings& settings) {
    if (settings.worker_config_file.empty()) return;
    WorkerConfig config{.server = urls.front(),
                        .nats = *settings.nats,
                        .token = settings.worker_token,
                        .certificate = settings.fingerprint.empty() ? settings.http.certificate : "",
                        .fingerprint = settings.fingerprint};
    if (config.certificate.empty() && settings.nats->scheme == "tls") config.certificate = settings.nats->certificate;
    // A worker on another computer cannot reach NATS at a loopback address.
    if (config.nats.is_loopback() && !config.nats.user.empty() && !hosts.empty()) config.nats.host = hosts.front();
    write_worker_config(settings.worker_config_file, config, {urls.begin() + 1, urls.end()});
}

}  // namespace

ContestServer::ContestServer(SharedContest& contest, engine::Engine& engine, StartupServer& startup_server,
                             const ServerSettings& settings, const std::function<void(std::exception_ptr)>& on_fault)
    : context_{.contest = contest,
               .settings = settings,
               .local_threads = settings.judges_locally ? engine.jobs.thread_count() : 0,
               // Cookies do not tell ports apart, and two contests may share a host.
               .cookie_name = fmt::format("session-{:x}", to_stored(contest.read()->state().created_at)),
               .cache_folder = engine.cache.folder(),
               .sandbox = engine.sandbox.level_choice(),
               .external_urls = startup_server.external_hosts().empty() ? Strings{} : startup_server.urls(),
               .scheduler = make_scheduler(contest, startup_server.urls().front(), settings)},
      checker_(contest, engine),
      job_source_(contest, engine, settings.judges_locally, context_.scheduler.get(), context_.booklets,
                  context_.language_checker, settings.checks_problems ? &checker_ : nullptr),
      http_server_(startup_server.release_server()),
      broadcast_thread_(broadcast_changes, std::ref(contest), std::ref(*http_server_)),
      feed_thread_(follow_log, std::ref(contest), std::ref(*http_server_)),
      judge_pool_(job_source_, engine, on_fault) {
    http_server_->set_router([this](const http::Request& head) { return route_request(context_, head); });
    if (!settings.print_command.empty())
        print_thread_ = std::jthread(print_waiting_jobs, std::ref(contest), settings.print_command);
    if (!context_.scheduler) return;
    publisher_.emplace(contest, *context_.scheduler, *settings.nats, on_fault);
    publish_worker_config(startup_server.urls(), startup_server.external_hosts(), settings);
}

}  // namespace xorjudge::contest
