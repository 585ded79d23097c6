#include <fmt/core.h>

#include "cli/shutdown_signals.hpp"
#include "cli/commands/contest/serve_options.hpp"
#include "contest/model/preview.hpp"
#include "contest/export/scoreboard_report.hpp"

namespace xorjudge {
namespace {

// Teams compare the certificate with their slips. Slips that exist may have been edited or printed, so they stay.
std::string settle_slips(const fs::path& file, const contest::Setup& setup, const std::string& fingerprint) {
    std::vector<contest::Enrolment> accounts = setup.enrolments;
    std::erase_if(accounts, [](const contest::Enrolment& one) { return one.password.empty(); });
    if (!fs::exists(file) &&
        create_file(file, contest::slips_page(setup.settings.at("name"), accounts, fingerprint), 0600))
        return fmt::format("{} is new, and shows it.\n", file.string());
    if (fs::is_regular_file(file) && read_file(file).find(fingerprint) != std::string::npos)
        return "The slips show it too.\n";
    return fmt::format("{} does not show it. Tell the teams, or delete that file and start again to get new slips.\n",
                       file.string());
}

std::string encryption_text(const Hosting& options, const contest::Setup& setup, const std::string& fingerprint,
                            const contest::ServingSettings& settings, const Words& outer_hosts) {
    if (fingerprint.empty())
        return outer_hosts.empty() ? ""
                                   : "With --plain-http, passwords and secret tests cross the network unencrypted.\n";
    const fs::path folder = options.folder;
    std::string text = fmt::format("The certificate's SHA-256 fingerprint is\n  {}\n", fingerprint);
    text += settle_slips(folder / "slips.html", setup, fingerprint);
    if (settings.fingerprint.empty()) return text;
    text += "Browsers warn once that no authority has signed it.\n";
    if (!http::names_host(settings.http.certificate, outer_hosts.front()))
        text += fmt::format(
            "It does not name {}, which only curl, DOMjudge's submit script and NATS need. For those, delete {} and "
            "start "
            "again.\n",
            outer_hosts.front(), (folder / http::certificate_file).string());
    return text;
}

std::string workers_text(const Hosting& options, const nats::Address& nats, const Words& outer_hosts) {
    const std::string file = (fs::path(options.folder) / "worker.yaml").string();
    if (outer_hosts.empty() || nats.user.empty())
        return fmt::format(
            "Workers can join with `judge worker {}`; from other computers only with --listen and a password for "
            "NATS.\n",
            file);
    return fmt::format("To judge on another computer, run `judge worker` there with a copy of {}.\n", file);
}

std::string welcome(const contest::History& history, const Hosting& options, const contest::WaitingSite& waiting) {
    const Words& urls = waiting.urls();
    const contest::Rules& rules = history.rules;
    std::string text = fmt::format("Serving {} at {}\n{}, {}. ", rules.name, join(urls, " and "),
                                   counted(history.tasks.size(), "problem"), counted(history.teams.size(), "team"));
    text += rules.start        ? fmt::format("From {} to {}.\n", contest::readable_time(*rules.start, rules.zone),
                                             contest::readable_time(*rules.start + rules.duration, rules.zone))
            : rules.is_virtual ? "Each team starts its own clock.\n"
                               : fmt::format("To start it, sign in as the jury; the password is in {}.\n",
                                             (fs::path(options.folder) / "accounts.yaml").string());
    if (waiting.outer_hosts().empty())
        text += fmt::format("Only this computer can reach it. To open it to the room, add --listen 0.0.0.0:{}\n",
                            waiting.port());
    return text;
}

void keep_edited_invitation(const CommonOptions& common, contest::ServingSettings& settings) {
    if (!settings.nats || common.force || !contest::is_edited_invitation(settings.invitation)) return;
    remark(fmt::format("warning: {} was edited, so it is left as it is; --force writes it again.",
                       settings.invitation.string()));
    settings.invitation.clear();
}

// At a start nobody can be asked first, so the jury is told.
void report_changes(contest::Hall& hall, const contest::Setup& setup, const fs::path& folder) {
    const auto office = hall.visit();
    const contest::History& history = office->history();
    if (history.entries == 0 && fs::exists(folder / "accounts.key"))
        remark(fmt::format(
            "warning: {0} has been served before, but its contest.sqlite is gone, so the contest begins afresh. "
            "To go on from a backup, stop the server and run `judge contest restore {0} FILE`.",
            folder.string()));
    if (history.submissions.empty()) return;
    const Words effects = preview_of(history, entries_for(history, setup, office->now()), office->now()).effects;
    if (!effects.empty()) remark("warning: the contest's files have changed. " + join(effects, " "));
}

Exit serve_contest(const CommonOptions& common, const Hosting& options) {
    require_sandbox(common);
    require_contest(options.folder);
    const contest::Setup setup = contest::read_setup(options.folder);  // before a database is made there
    Context context(common);
    contest::ServingSettings settings = serving_settings_for(common, options, context.engine);
    contest::Hall hall(options.folder, settings.nats.has_value());
    report_changes(hall, setup, options.folder);
    contest::WaitingSite waiting =
        open_port(options, settings, [&](const Words& hosts) { return http::key_pair_in(options.folder, hosts); });
    load_with_progress(context, hall, setup, options.folder, waiting);
    context.progress.retire();

    const std::string fingerprint = settings.http.key.empty() ? "" : http::fingerprint_of(settings.http.certificate);
    std::string text = welcome(hall.visit()->history(), options, waiting);
    text += encryption_text(options, setup, fingerprint, settings, waiting.outer_hosts());
    if (settings.nats) text += workers_text(options, *settings.nats, waiting.outer_hosts());
    Json started{{"url", waiting.urls().front()}, {"urls", waiting.urls()}};
    if (!fingerprint.empty()) started["fingerprint"] = fingerprint;
    if (settings.nats) started["worker_file"] = settings.invitation;
    keep_edited_invitation(common, settings);
    Endings endings;
    const contest::Serving serving(hall, context.engine, waiting, std::move(settings), endings.on_fault());
    print(common.json ? dumped(started) + "\n" : printable(text) + "Ctrl-C stops it, and loses nothing.\n");
    endings.wait();
    return Exit::ok;
}

}  // namespace

Subcommand contest_serve_command() {
    const auto options = std::make_shared<Hosting>(Hosting{.listen = "127.0.0.1:8080"});
    return {.name = "contest serve",
            .group = "Contests",
            .summary = "Prepare a contest's problems, and serve it",
            .options = hosting_options(
                *options, "Where to listen (default: 127.0.0.1:8080; 0.0.0.0:8080 is open to the room, over HTTPS)"),
            .run = [options](const CommonOptions& common) { return serve_contest(common, *options); },
            .has_workers = true,
            .writes_files = true};
}

}  // namespace xorjudge
