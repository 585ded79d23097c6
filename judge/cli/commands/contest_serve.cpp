#include <fmt/core.h>

#include "cli/endings.hpp"
#include "cli/hosting.hpp"

namespace xorjudge {
namespace {

std::string welcome(const contest::History& history, const Hosting& options, const Words& urls,
                    const http::Listener& listener) {
    const contest::Rules& rules = history.rules;
    std::string text = fmt::format("Serving {} at {}\n{}, {}. ", rules.name, join(urls, " and "),
                                   counted(history.tasks.size(), "problem"), counted(history.teams.size(), "team"));
    text += rules.start        ? fmt::format("From {} to {}.\n", contest::readable_time(*rules.start, rules.zone),
                                             contest::readable_time(*rules.start + rules.duration, rules.zone))
            : rules.is_virtual ? "Each team starts its own clock.\n"
                               : fmt::format("To start it, sign in as the jury; the password is in {}.\n",
                                             (fs::path(options.folder) / "accounts.yaml").string());
    if (listener.is_loopback())
        text += fmt::format("Only this computer can reach it. To open it to the room, add --listen 0.0.0.0:{}\n",
                            listener.port());
    if (!listener.is_loopback() && options.key.empty())
        text += "Without --certificate and --key, passwords cross the network unencrypted.\n";
    if (!options.nats.empty()) {
        const bool is_open = !listener.is_loopback() && !nats::parse_address(options.nats).user.empty();
        text += fmt::format(
            is_open ? fmt::runtime("To judge on another computer, run `judge worker` there with a copy of {}.\n")
                    : fmt::runtime("Workers can join with `judge worker {}`; from other computers only with --listen "
                                   "and a password for NATS.\n"),
            (fs::path(options.folder) / "worker.yaml").string());
    }
    return printable(text) + "Ctrl-C stops it, and loses nothing.\n";
}

Exit serve_contest(const CommonOptions& common, const Hosting& options) {
    require_sandbox(common);
    require_contest(options.folder);
    const contest::Setup setup = contest::read_setup(options.folder);  // before a database is made there
    Context context(common);
    contest::ServingSettings settings = serving_settings_for(common, options, context.engine);
    contest::Hall hall(options.folder, settings.nats.has_value());
    http::Listener listener(http::parse_endpoint(options.listen));
    hall.load(context.engine, setup, options.folder);
    context.progress.retire();

    const Words urls = contest::urls_of(listener, settings.http);
    const std::string text = welcome(hall.visit()->history(), options, urls, listener);
    Json started{{"url", urls.front()}, {"urls", urls}};
    if (settings.nats) started["worker_file"] = settings.invitation;
    Endings endings;
    const contest::Serving serving(hall, context.engine, std::move(listener), std::move(settings), endings.on_fault());
    print(common.json ? dumped(started) + "\n" : text);
    endings.wait();
    return Exit::ok;
}

}  // namespace

Subcommand contest_serve_command() {
    const auto options = std::make_shared<Hosting>(Hosting{.listen = "127.0.0.1:8080"});
    return {.name = "contest serve",
            .group = "Contests",
            .summary = "Prepare a contest's problems, and serve it",
            .options = hosting_options(*options,
                                       "Where to listen (default: 127.0.0.1:8080; 0.0.0.0:8080 is open to the room)"),
            .run = [options](const CommonOptions& common) { return serve_contest(common, *options); },
            .has_workers = true};
}

}  // namespace xorjudge
