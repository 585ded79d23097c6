#include "cli/commands/contest/serve_options.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

namespace xorjudge {
namespace {

http::Settings http_settings_for(const Hosting& hosting) {
    http::Settings settings{.threads = std::clamp(usable_cores(), 2U, 8U)};
    if (hosting.certificate.empty() != hosting.key.empty())
        throw UsageError("give both --certificate and --key, or neither");
    if (hosting.key.empty()) return settings;
    if (hosting.is_plain_http) throw UsageError("give either --plain-http or a certificate, not both");
    for (const auto& [file, text] :
         {std::pair{hosting.certificate, &settings.certificate}, {hosting.key, &settings.key}}) {
        if (!fs::is_regular_file(file) || fs::is_empty(file))
            throw UsageError(fmt::format("there is no certificate or key in '{}'", file));
        *text = read_file(file);
    }
    return settings;
}

// A contest that has used this NATS before must come up for its teams, even if NATS has not yet.
bool was_used_before(const nats::Address& address, const fs::path& invitation) {
    if (!fs::exists(invitation)) return false;
    nats::Address earlier = contest::read_invitation(invitation).nats;
    if (address.is_loopback()) earlier.host = address.host;
    return earlier.url() == address.url();
}

nats::Address reachable_nats(const std::string& url, const fs::path& invitation) {
    nats::Address address = nats::parse_address(url);
    // A command line shows in `ps`.
    const char* password = std::getenv("XORJUDGE_NATS_PASSWORD");
    if (password != nullptr && !address.user.empty() && address.password.empty()) {
        address.password = password;
        address = nats::parse_address(address.url());
    }
    const fs::path own_certificate = invitation.parent_path() / http::certificate_file;
    if (fs::is_regular_file(own_certificate)) address.certificate = read_file(own_certificate);
    try {
        const nats::Connection trial(address);
    } catch (const nats::Absence& absence) {
        if (!was_used_before(address, invitation)) throw;
        remark(fmt::format("warning: {}. Workers get no jobs until it does.", absence.what()));
    } catch (const nats::Trouble& trouble) {
        if (address.user.empty() || !address.password.empty()) throw;
        throw UsageError(
            fmt::format("{}. The URL has no password, and XORJUDGE_NATS_PASSWORD is not set", trouble.what()));
    }
    return address;
}

}  // namespace

std::vector<Option> hosting_options(Hosting& hosting, const std::string& listen_help, const std::vector<Option>& more) {
    std::vector<Option> options{
        {"DIR", &hosting.folder, "The contest's folder", "DIR", true},
        {"--listen", &hosting.listen, listen_help, "HOST:PORT"},
        {"--certificate", &hosting.certificate, "Serve HTTPS with this certificate, in PEM, and not the contest's own",
         "FILE"},
        {"--key", &hosting.key, "Its private key", "FILE"},
        {"--plain-http", &hosting.is_plain_http,
         "Serve other computers without encryption, as behind a proxy that adds it"},
        {"--nats", &hosting.nats, "Share the judging with workers, through this NATS server", "URL"}};
    options.insert(options.end(), more.begin(), more.end());
    return options;
}

void require_sandbox(const CommonOptions& common) {
    if (common.level == Level::none)
        throw UsageError("a contest runs other people's programs, so it needs a sandbox; leave out --sandbox none");
}

contest::ServingSettings serving_settings_for(const CommonOptions& common, const Hosting& hosting, Engine& engine) {
    contest::ServingSettings settings{.http = http_settings_for(hosting),
                                      .assets = contest::load_assets(engine.settings.bundled_folder / "pages"),
                                      .judges = common.workers != 0U,
                                      .invitation = fs::path(hosting.folder) / "worker.yaml"};
    if (!settings.judges && hosting.nats.empty())
        throw UsageError("with --jobs 0 nothing would be judged; add --nats URL, and start workers");
    engine.sandbox.choice();
    if (!hosting.key.empty()) engine.sandbox.hide(hosting.key);
    std::signal(SIGPIPE, SIG_IGN);
    if (hosting.nats.empty()) return settings;
    settings.nats = reachable_nats(hosting.nats, settings.invitation);
    settings.token = contest::token_for(settings.invitation);
    return settings;
}

contest::WaitingSite open_port(const Hosting& hosting, contest::ServingSettings& settings,
                               const std::function<http::KeyPair(const Words& hosts)>& own_key_pair) {
    http::Listener listener(http::parse_endpoint(hosting.listen));
    if (!listener.is_loopback() && hosting.key.empty() && !hosting.is_plain_http) {
        http::KeyPair own = own_key_pair(listener.hosts());
        settings.fingerprint = http::fingerprint_of(own.certificate);
        settings.http.certificate = std::move(own.certificate);
        settings.http.key = std::move(own.key);
    }
    return {std::move(listener), settings.http};
}

void load_with_progress(Context& context, contest::Hall& hall, const contest::Setup& setup, const fs::path& home,
                        contest::WaitingSite& waiting) {
    write_all(STDERR_FILENO, Style::of(STDERR_FILENO).diagnostics(setup.warnings));
    const auto tell = [&](const std::string& line) {
        context.progress.clear();
        remark(line);
    };
    const auto starting_problem = [&](std::size_t index) {
        const std::string step = fmt::format("Preparing problem {} of {}", index + 1, setup.listings.size());
        waiting.show(step + ".");
        tell(step + ": " + setup.listings[index].task.id);
    };
    std::optional<Clock::time_point> told_at;
    const auto hashed = [&](std::size_t done, std::size_t total) {
        const std::string step = fmt::format("Hashing passwords: {} of {} done", done, total);
        waiting.show(step + ".");
        if (told_at && since(*told_at) < std::chrono::seconds(2)) return;
        told_at = Clock::now();
        tell(step);
    };
    hall.load(context.engine, setup, home,
              {.starting_problem = starting_problem, .hashing = {.threads = usable_cores(), .report = hashed}});
}

}  // namespace xorjudge
