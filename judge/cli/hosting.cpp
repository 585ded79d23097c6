#include "cli/hosting.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <csignal>

namespace xorjudge {
namespace {

http::Settings http_settings_for(const Hosting& hosting) {
    http::Settings settings{.threads = std::clamp(usable_cores(), 2U, 8U)};
    if (hosting.certificate.empty() != hosting.key.empty())
        throw UsageError("give both --certificate and --key, or neither");
    if (hosting.key.empty()) return settings;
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
        {"--certificate", &hosting.certificate, "Serve HTTPS with this certificate, in PEM", "FILE"},
        {"--key", &hosting.key, "Its private key", "FILE"},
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

}  // namespace xorjudge
