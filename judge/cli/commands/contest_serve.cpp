#include <fmt/core.h>
#include <unistd.h>

#include <csignal>
#include <future>

#include "cli/context.hpp"
#include "dispatch/panel.hpp"
#include "web/site.hpp"

namespace xorjudge {
namespace {

struct ServeOptions {
    std::string folder;
    std::string listen = "127.0.0.1:8080";
    std::string certificate;
    std::string key;
};

http::Settings http_settings_for(const ServeOptions& options) {
    http::Settings settings{.threads = std::clamp(usable_cores(), 2U, 8U)};
    if (options.certificate.empty() != options.key.empty())
        throw UsageError("give both --certificate and --key, or neither");
    if (options.key.empty()) return settings;
    for (const auto& [file, text] :
         {std::pair{options.certificate, &settings.certificate}, {options.key, &settings.key}}) {
        if (!fs::is_regular_file(file) || fs::is_empty(file))
            throw UsageError(fmt::format("there is no certificate or key in '{}'", file));
        *text = read_file(file);
    }
    return settings;
}

std::string welcome(const contest::History& history, const ServeOptions& options, const Words& urls,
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
    return printable(text) + "Ctrl-C stops it, and loses nothing.\n";
}

Exit serve_contest(const CommonOptions& common, const ServeOptions& options) {
    if (common.level == Level::none)
        throw UsageError("a contest runs other people's programs, so it needs a sandbox; leave out --sandbox none");
    require_contest(options.folder);
    contest::read_setup(options.folder);  // before a database is made there
    const http::Settings settings = http_settings_for(options);
    Context context(common);
    auto assets = contest::load_assets(context.engine.settings.bundled_folder / "pages");
    contest::Hall hall(options.folder);
    http::Listener listener(http::parse_endpoint(options.listen));
    context.engine.sandbox.choice();
    if (!options.key.empty()) context.engine.sandbox.hide(options.key);
    hall.load(context.engine);
    context.progress.retire();

    Words urls;
    for (const std::string& host : listener.hosts())
        urls.push_back(fmt::format("{}://{}:{}/", options.key.empty() ? "http" : "https", host, listener.port()));
    const std::string text = welcome(hall.visit()->history(), options, urls, listener);
    const Endings endings;
    std::signal(SIGPIPE, SIG_IGN);
    std::promise<void> judging;
    {
        const contest::Site site(hall, std::move(assets), context.engine.jobs.workers(), std::move(listener), settings);
        const contest::Panel panel(hall, context.engine, [&](const std::exception_ptr& fault) {
            judging.set_exception(fault);
            ::kill(::getpid(), SIGTERM);
        });
        print(common.json ? dumped({{"url", urls.front()}, {"urls", urls}}) + "\n" : text);
        endings.wait();
    }
    if (auto outcome = judging.get_future(); outcome.wait_for(Duration::zero()) == std::future_status::ready)
        outcome.get();
    return Exit::ok;
}

}  // namespace

Subcommand contest_serve_command() {
    const auto options = std::make_shared<ServeOptions>();
    return {"contest serve",
            "Contests",
            "Prepare a contest's problems, and serve it",
            {{"DIR", &options->folder, "The contest's folder, where its data is kept", "DIR", true},
             {"--listen", &options->listen,
              "Where to listen (default: 127.0.0.1:8080; 0.0.0.0:8080 is open to the room)", "HOST:PORT"},
             {"--certificate", &options->certificate, "Serve HTTPS with this certificate, in PEM", "FILE"},
             {"--key", &options->key, "Its private key", "FILE"}},
            [options](const CommonOptions& common) { return serve_contest(common, *options); }};
}

}  // namespace xorjudge
