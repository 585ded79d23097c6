#include "cli/serve_options.hpp"

#include <fmt/core.h>
#include <malloc.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

#include "contest/cluster/worker_config.hpp"
#include "contest/server/service/loading.hpp"

namespace xorjudge::cli {
namespace {

std::string read_pem(const std::string& file) {
    if (fs::is_regular_file(file) && !fs::is_empty(file)) return read_file(file);
    throw UsageError(fmt::format("there is no certificate or key in '{}'", file));
}

http::Settings make_http_settings(const ServeOptions& serve) {
    // To resume a stream, a thread looks through all its sleeping ones. More threads than cores make that cheaper.
    constexpr unsigned threads = 16;
    if (serve.certificate.empty() != serve.key.empty())
        throw UsageError("give both --certificate and --key, or neither");
    if (serve.key.empty()) return {.threads = threads};
    if (serve.is_plain_http) throw UsageError("give either --plain-http or a certificate, not both");
    return {.threads = threads, .certificate = read_pem(serve.certificate), .key = read_pem(serve.key)};
}

// If the contest has used this NATS server before, the URL is right. The contest must then start even without NATS.
bool was_used_before(const nats::Address& address, const fs::path& worker_config_file) {
    if (!fs::exists(worker_config_file)) return false;
    nats::Address earlier = contest::read_worker_config(worker_config_file).nats;
    if (address.is_loopback()) earlier.host = address.host;
    return earlier.url() == address.url();
}

nats::Address check_nats(const std::string& url, const fs::path& worker_config_file) {
    nats::Address address = nats::parse_address(url);
    // The password may come from the environment, because other users can read a command line with `ps`.
    const char* password = std::getenv("XORJUDGE_NATS_PASSWORD");
    if (password != nullptr && !address.user.empty() && address.password.empty()) {
        address.password = password;
        address = nats::parse_address(address.url());
    }
    const fs::path own_certificate = worker_config_file.parent_path() / http::certificate_file;
    if (fs::is_regular_file(own_certificate)) address.certificate = read_file(own_certificate);
    try {
        const nats::Connection connection(address);
    } catch (const nats::Unreachable& unreachable) {
        if (!was_used_before(address, worker_config_file)) throw;
        print_stderr(fmt::format("warning: {}. Workers get no jobs until NATS answers.", unreachable.what()));
    } catch (const nats::Error& error) {
        if (address.user.empty() || !address.password.empty()) throw;
        throw UsageError(fmt::format("{}. Put the password in the URL or in XORJUDGE_NATS_PASSWORD", error.what()));
    }
    return address;
}

}  // namespace

std::vector<Option> serve_option_list(ServeOptions& serve, const std::string& listen_help,
                                      const std::vector<Option>& more) {
    std::vector<Option> options{
        {"DIR", &serve.folder, "The contest's folder", "DIR", true},
        {"--listen", &serve.listen, listen_help, "HOST:PORT"},
        {"--certificate", &serve.certificate, "Use this PEM certificate instead of the contest's own", "FILE"},
        {"--key", &serve.key, "The certificate's private key", "FILE"},
        {"--plain-http", &serve.is_plain_http, "Do not encrypt, as when a proxy adds HTTPS"},
        {"--nats", &serve.nats, "Share the judging with workers, through this NATS server", "URL"}};
    options.insert(options.end(), more.begin(), more.end());
    return options;
}

void require_sandbox(const CommonOptions& common) {
    if (common.sandbox_level == sandbox::SandboxLevel::none)
        throw UsageError("a contest runs other people's programs, so it needs a sandbox; leave out --sandbox none");
}

contest::ServerSettings make_server_settings(const CommonOptions& common, const ServeOptions& serve,
                                             engine::Engine& engine) {
    contest::ServerSettings settings{.http = make_http_settings(serve),
                                     .assets = contest::load_assets(engine.settings.bundled_folder / "web"),
                                     .judges_locally = common.jobs != 0U,
                                     .worker_config_file = fs::path(serve.folder) / "worker.yaml",
                                     .print_command = serve.print_command};
    if (!settings.judges_locally && serve.nats.empty())
        throw UsageError("with --jobs 0 nothing would be judged; add --nats URL, and start workers");
    engine.sandbox.level_choice();
    if (!serve.key.empty()) engine.sandbox.hide(serve.key);
    std::signal(SIGPIPE, SIG_IGN);
    // Otherwise each thread that has once built a large scoreboard would keep the memory for one.
    ::mallopt(M_MMAP_THRESHOLD, 1 << 20);
    ::mallopt(M_ARENA_MAX, 4);
    if (serve.nats.empty()) return settings;
    settings.nats = check_nats(serve.nats, settings.worker_config_file);
    settings.worker_token = contest::read_or_create_worker_token(settings.worker_config_file);
    return settings;
}

contest::StartupServer open_port(const ServeOptions& serve, contest::ServerSettings& settings,
                                 const std::function<http::KeyPair(const Strings& hosts)>& self_signed_key_pair) {
    http::Listener listener(http::parse_endpoint(serve.listen));
    if (!listener.is_loopback() && serve.key.empty() && !serve.is_plain_http) {
        http::KeyPair own = self_signed_key_pair(listener.hosts());
        settings.fingerprint = http::certificate_fingerprint(own.certificate);
        settings.http.certificate = std::move(own.certificate);
        settings.http.key = std::move(own.key);
    }
    return {std::move(listener), settings.http};
}

void load_with_progress(Context& context, contest::SharedContest& contest, const contest::ContestConfig& config,
                        const fs::path& config_folder, contest::StartupServer& startup_server,
                        const contest::ContestState* rehearsed) {
    write_all(STDERR_FILENO, report::Style::detect(STDERR_FILENO).diagnostics(config.warnings));
    const auto print_step = [&](const std::string& line) {
        context.progress.clear();
        print_stderr(line);
    };
    const auto on_problem = [&](std::size_t index) {
        const std::string step = fmt::format("Preparing problem {} of {}", index + 1, config.problems.size());
        startup_server.show_progress(step + ".");
        print_step(step + ": " + config.problems[index].problem.id);
    };
    std::optional<Clock::time_point> printed_at;
    const auto on_hashed = [&](std::size_t done, std::size_t total) {
        const std::string step = fmt::format("Hashing passwords: {} of {} done", done, total);
        startup_server.show_progress(step + ".");
        if (printed_at && elapsed_since(*printed_at) < std::chrono::seconds(2)) return;
        printed_at = Clock::now();
        print_step(step);
    };
    const contest::LoadProgress progress{on_problem, {.threads = engine::usable_cores(), .on_progress = on_hashed}};
    contest::load_contest(contest, context.engine, config, config_folder, progress, rehearsed);
    Diagnostics warnings;
    for (const contest::ProblemConfig& entry : config.problems) {
        const auto problem = contest.read()->problem(entry.problem.id);
        std::ranges::move(problem->public_files.warnings(), std::back_inserter(warnings));
    }
    context.progress.clear();
    write_all(STDERR_FILENO, report::Style::detect(STDERR_FILENO).diagnostics(warnings));
}

}  // namespace xorjudge::cli
