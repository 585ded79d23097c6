// judge contest rehearse: tests a contest's set-up with a short simulated contest.

#include <unistd.h>

#include <algorithm>

#include "base/secrets.hpp"
#include "cli/serve_options.hpp"
#include "cli/shutdown_signals.hpp"
#include "contest/config/roster.hpp"
#include "contest/export/snapshot.hpp"
#include "contest/loadtest/rehearsal.hpp"

namespace xorjudge::cli {
namespace {

struct RehearseOptions {
    ServeOptions serve{.listen = "127.0.0.1:0"};
    double seconds = 60;
    std::int64_t teams =
        0;  // These four start outside their options' ranges, which means that the option was not given.
    std::int64_t submissions = 0;
    std::int64_t viewers = -1;
    std::int64_t workers = 0;
    std::int64_t seed = 1;
};

contest::LoadTestPlan make_plan(const RehearseOptions& options, const contest::ContestConfig& config) {
    const auto count = options.teams > 0 ? static_cast<std::size_t>(options.teams) : count_teams(config.accounts);
    if (count == 0) throw UsageError("accounts.yaml lists no teams; say how many with --teams");
    return {.teams = count,
            .submissions = options.submissions > 0 ? std::optional<std::size_t>(options.submissions) : std::nullopt,
            .viewers = options.viewers >= 0 ? static_cast<std::size_t>(options.viewers)
                                            : std::clamp<std::size_t>(3 * count, 100, 2000),
            .length = from_seconds(options.seconds),
            .seed = static_cast<std::uint64_t>(options.seed),
            .secret = random_token()};
}

ExitCode rehearse_contest(const CommonOptions& common, const RehearseOptions& options) {
    require_sandbox(common);
    const fs::path folder = options.serve.folder;
    require_contest_folder(folder);
    Context context(common);
    const contest::ContestConfig config = contest::read_contest_config(folder);
    const contest::LoadTestPlan plan = make_plan(options, config);
    contest::ServerSettings settings = make_server_settings(common, options.serve, context.engine);
    if (options.workers > 0 && !settings.nats) throw UsageError("--workers needs --nats URL");
    const TemporaryFolder scratch(context.engine.cache.scratch_folder());
    settings.worker_config_file = scratch.path() / "worker.yaml";
    settings.checks_problems = false;
    settings.access_token = plan.secret;
    // The contest's own certificate lets its workers join, but a rehearsal writes nothing in the contest's folder.
    contest::StartupServer startup_server = open_port(options.serve, settings, [&](const Strings& hosts) {
        const bool has_certificate = fs::exists(folder / http::certificate_file);
        return has_certificate ? http::read_or_create_key_pair(folder) : http::make_key_pair(hosts);
    });
    contest::SharedContest copy(scratch.path(), settings.nats.has_value());
    const contest::ContestState real = contest::read_snapshot(folder, false).state;
    load_with_progress(context, copy, contest::load_test_config(config, plan), folder, startup_server, &real);
    context.progress.disable();

    ShutdownSignals signals;
    const bool shows_status = report::Style::detect(STDERR_FILENO).is_terminal;
    const auto sleep = [&](Duration time, const std::string& status) {
        if (shows_status) write_all(STDERR_FILENO, status + "\r");
        const bool is_stopped = signals.wait_for(time);
        if (shows_status) write_all(STDERR_FILENO, "\x1b[K");
        if (is_stopped) throw UsageError("the rehearsal was interrupted");
    };
    // For a course, the forecast is for the hours before a due time.
    const contest::Millis forecast_length =
        config.settings.is_course() ? std::chrono::hours(5) : config.settings.duration;
    const contest::Rehearsal rehearsal{.folder = folder,
                                       .duration = forecast_length,
                                       .plan = plan,
                                       .workers = static_cast<std::size_t>(std::max<std::int64_t>(options.workers, 1)),
                                       .on_message = print_stderr,
                                       .sleep = sleep,
                                       .on_fault = signals.on_fault()};
    const auto result = contest::run_rehearsal(rehearsal, copy, context.engine, startup_server, settings);
    context.print(common.json ? dump_json(contest::load_test_report_json(result)) + "\n"
                              : contest::load_test_report_text(result, context.style));
    return result.passed() ? ExitCode::ok : ExitCode::rejected;
}

}  // namespace

Subcommand contest_rehearse_command() {
    const auto options = std::make_shared<RehearseOptions>();
    return {.name = "contest rehearse",
            .summary = "Test your set-up with a short simulated contest",
            .options = serve_option_list(
                options->serve, "Where to listen, if workers are to join (default: a free port of 127.0.0.1)",
                {number_option("--workers", &options->workers, "With --nats, wait for this many workers (default: 1)",
                               1, 1000),
                 number_option("--seconds", &options->seconds, "How long the teams submit (default: 60)", 1, 86'400),
                 number_option("--teams", &options->teams, "How many teams (default: those in accounts.yaml)", 1, 9999),
                 number_option("--submissions", &options->submissions,
                               "How many to send (default: up to one a second, and every jury solution)", 1, 200'000),
                 number_option("--viewers", &options->viewers,
                               "How many scoreboard viewers (default: three a team, 100 to 2,000)", 0, 10'000),
                 number_option("--seed", &options->seed, "The random seed (default: 1)", 0, 1e18)}),
            .run = [options](const CommonOptions& common) { return rehearse_contest(common, *options); },
            .common_options = with_judging_options | with_zero_jobs};
}

}  // namespace xorjudge::cli
