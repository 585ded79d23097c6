// `judge contest serve`: loads a contest, tells the organiser how to reach it, and serves it until a signal comes.

#include <fmt/core.h>

#include "cli/check_printer.hpp"
#include "cli/serve_options.hpp"
#include "cli/shutdown_signals.hpp"
#include "contest/cluster/worker_config.hpp"
#include "contest/export/scoreboard_report.hpp"
#include "contest/model/preview.hpp"

namespace xorjudge::cli {
namespace {

// Teams compare the certificate with the fingerprint on their password slips. Slips that already exist may have been
// edited or printed, so they are never replaced.
std::string check_password_slips(const fs::path& file, const contest::ContestConfig& config,
                                 const std::string& fingerprint) {
    std::vector<contest::AccountConfig> accounts = config.accounts;
    std::erase_if(accounts, [](const auto& account) { return account.password.empty(); });
    if (!fs::exists(file) && create_file(file, password_slips_page(config.settings.name, accounts, fingerprint), 0600))
        return "The new password slips in " + file.string() + " show it.\n";
    if (fs::is_regular_file(file) && read_file(file).find(fingerprint) != std::string::npos)
        return "The password slips show it too.\n";
    return file.string() + " does not show it. Tell the teams, or delete that file and restart for new slips.\n";
}

std::string encryption_text(const ServeOptions& options, const contest::ContestConfig& config,
                            const std::string& fingerprint, const contest::ServerSettings& settings,
                            const Strings& external_hosts) {
    if (fingerprint.empty() && external_hosts.empty()) return "";
    if (fingerprint.empty()) return "With --plain-http, passwords and test data cross the network unencrypted.\n";
    const fs::path folder = options.folder;
    std::string text = fmt::format("The certificate's SHA-256 fingerprint is\n  {}\n", fingerprint);
    text += check_password_slips(folder / "slips.html", config, fingerprint);
    if (settings.fingerprint.empty()) return text;
    text += "Browsers will warn once that the certificate is self-signed.\n";
    if (http::certificate_names_host(settings.http.certificate, external_hosts.front())) return text;
    return text + "The certificate does not name " + external_hosts.front() + ". Only curl, DOMjudge's submit script " +
           "and NATS need that. For those, delete " + (folder / http::certificate_file).string() + " and restart.\n";
}

std::string workers_text(const ServeOptions& options, const nats::Address& nats, const Strings& external_hosts) {
    const std::string file = (fs::path(options.folder) / "worker.yaml").string();
    if (!external_hosts.empty() && !nats.user.empty())
        return "To judge on another computer, run `judge worker` there with a copy of " + file + ".\n";
    return "Start a worker with `judge worker " + file + "`. Other computers need --listen and a NATS password.\n";
}

std::string startup_text(const contest::ContestState& state, const ServeOptions& options,
                         const contest::StartupServer& startup_server) {
    const Strings& urls = startup_server.urls();
    const contest::Rules& rules = state.rules;
    std::string text = fmt::format("Serving {} at {}\n{}, {}. ", rules.name, join(urls, " and "),
                                   pluralize(state.problems.size(), "problem"),
                                   pluralize(state.teams.size(), rules.is_course() ? "student" : "team"));
    const auto readable = [&](contest::Time time) { return contest::format_readable_time(time, rules.zone); };
    const fs::path accounts = fs::path(options.folder) / "accounts.yaml";
    if (rules.is_course()) {
        text += "The teacher's password is in " + accounts.string() + ".\n";
    } else if (rules.start) {
        text += fmt::format("From {} to {}.\n", readable(*rules.start), readable(*rules.start + rules.duration));
    } else if (rules.is_virtual) {
        text += "Each team starts its own virtual contest.\n";
    } else {
        text += "To start the contest, sign in as the jury. The password is in " + accounts.string() + ".\n";
    }
    if (!startup_server.external_hosts().empty()) return text;
    return text + fmt::format("Only this computer can connect. To listen on the network, add --listen 0.0.0.0:{}\n",
                              startup_server.port());
}

// The jury's page asks before a reload changes the schedule. At a start there is nobody to ask, so this only warns.
void warn_about_changes(const contest::ContestService& service, const contest::ContestConfig& config,
                        const fs::path& folder) {
    const contest::ContestState& state = service.state();
    if (state.event_count == 0 && fs::exists(folder / "accounts.key"))
        print_stderr(
            fmt::format("warning: {0} has been served before, but its contest.sqlite is gone, so the contest is empty. "
                        "To continue from a backup, stop the server and run `judge contest restore {0} FILE`.",
                        folder.string()));
    if (state.submissions.empty()) return;
    const contest::Events events = contest::config_change_events(state, config, service.now());
    const Strings effects = contest::preview_events(state, events, service.now()).effects;
    if (!effects.empty()) print_stderr("warning: the contest's files have changed. " + join(effects, " "));
}

ExitCode serve_contest(const CommonOptions& common, const ServeOptions& options) {
    require_sandbox(common);
    require_contest_folder(options.folder);
    // The files are read once, and first, so that a mistake in them leaves no database behind.
    const contest::ContestConfig config = contest::read_contest_config(options.folder);
    Context context(common);
    contest::ServerSettings settings = make_server_settings(common, options, context.engine);
    contest::SharedContest contest(options.folder, settings.nats.has_value());
    warn_about_changes(*contest.read(), config, options.folder);
    const auto key_pair = [&](const Strings& hosts) { return http::read_or_create_key_pair(options.folder, hosts); };
    contest::StartupServer startup_server = open_port(options, settings, key_pair);
    load_with_progress(context, contest, config, options.folder, startup_server);
    context.progress.disable();

    const std::string& certificate = settings.http.certificate;
    const std::string fingerprint = certificate.empty() ? "" : http::certificate_fingerprint(certificate);
    std::string text = startup_text(contest.read()->state(), options, startup_server);
    text += encryption_text(options, config, fingerprint, settings, startup_server.external_hosts());
    if (settings.nats) text += workers_text(options, *settings.nats, startup_server.external_hosts());
    Json started{{"url", startup_server.urls().front()}, {"urls", startup_server.urls()}};
    if (!fingerprint.empty()) started["fingerprint"] = fingerprint;
    if (settings.nats) started["worker_file"] = settings.worker_config_file;
    if (settings.nats && !common.force && contest::is_worker_config_edited(settings.worker_config_file)) {
        const fs::path kept = std::exchange(settings.worker_config_file, {});
        print_stderr("warning: " + kept.string() + " was edited, so it is kept; --force replaces it.");
    }
    ShutdownSignals signals;
    const contest::ContestServer server(contest, context.engine, startup_server, settings, signals.on_fault());
    print(common.json ? dump_json(started) + "\n" : printable(text) + "Press Ctrl-C to stop. Nothing will be lost.\n");
    CheckPrinter printer(startup_server.urls().front());
    while (!signals.wait_for(std::chrono::milliseconds(250))) {
        std::string news = printer.take_news(*contest.read());
        if (news.empty()) continue;
        news.pop_back();
        print_stderr(news);
    }
    return ExitCode::ok;
}

}  // namespace

Subcommand contest_serve_command() {
    const auto options = std::make_shared<ServeOptions>(ServeOptions{.listen = "127.0.0.1:8080"});
    return {.name = "contest serve",
            .summary = "Run a contest's web server and judge its submissions",
            .options = serve_option_list(
                *options, "Default: 127.0.0.1:8080. Use 0.0.0.0:8080 to listen on the network, with HTTPS",
                {{"--print-command", &options->print_command,
                  "Let teams print, by sending their text to this command, such as lp", "COMMAND"}}),
            .run = [options](const CommonOptions& common) { return serve_contest(common, *options); },
            .common_options = with_judging_options | with_zero_jobs | with_force};
}

}  // namespace xorjudge::cli
