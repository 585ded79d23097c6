#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>

#include "base/secrets.hpp"
#include "cli/serve_options.hpp"
#include "cli/shutdown_signals.hpp"
#include "contest/loadtest/load_test_report.hpp"

namespace xorjudge::cli {
namespace {

struct RehearseOptions {
    ServeOptions hosting{.listen = "127.0.0.1:0"};
    double seconds = 60;
    std::int64_t teams = 0;  // for these three, a number that is not given is out of range
    std::int64_t submissions = 0;
    std::int64_t viewers = -1;
    std::int64_t workers = 0;
    std::int64_t seed = 1;
};

contest::LoadTestPlan make_plan(const RehearseOptions& options, const contest::ContestConfig& setup) {
    std::set<std::string> teams;
    for (const contest::AccountConfig& account : setup.accounts) teams.insert(account.team.id);
    teams.erase("");
    if (teams.empty() && options.teams == 0)
        throw UsageError("accounts.yaml lists no teams; say how many with --teams");
    const std::size_t count = options.teams > 0 ? static_cast<std::size_t>(options.teams) : teams.size();
    return {.teams = count,
            .submissions = static_cast<std::size_t>(options.submissions),
            .viewers = options.viewers >= 0 ? static_cast<std::size_t>(options.viewers)
                                            : std::clamp<std::size_t>(3 * count, 100, 2000),
            .length = from_seconds(options.seconds),
            .seed = static_cast<std::uint64_t>(options.seed),
            .secret = random_token()};
}

// Without the write-ahead log, whose size says little.
Bytes compact_size(contest::SharedContest& hall, const fs::path& folder) {
    const fs::path copy = folder / "copy.sqlite";
    fs::remove(copy);
    hall.write()->event_store().copy_to(copy);
    return {fs::file_size(copy)};
}

void add_figures(const contest::ContestService& office, contest::LoadTestReport& result) {
    std::vector<Duration> waits;
    waits.reserve(office.state().submissions.size());
    for (const contest::Submission& submission : office.state().submissions)
        waits.emplace_back(std::max(submission.result->started - submission.time, contest::Millis()));
    result.queue_wait = contest::compute_percentiles(std::move(waits));
    for (const contest::ContestProblem& task : office.state().problems) {
        for (const TestCase& test : office.problem(task.id)->prepared.problem.cases)
            result.problem_data += test.input->size() + test.answer->size();
    }
    for (const auto& [topic, text] : office.alerts()) result.warnings.push_back(text);
}

bool await_workers(const contest::ContestServer& serving, std::size_t wanted, ShutdownSignals& signals) {
    const auto is_ready = [](const auto& worker) { return worker.info.heartbeat.stage == contest::WorkerStage::ready; };
    while (std::cmp_less(std::ranges::count_if(serving.cluster_status().workers, is_ready), wanted)) {
        if (signals.wait_for(std::chrono::milliseconds(100))) return false;
    }
    return true;
}

// Nothing if a signal broke it off.
std::optional<contest::LoadTestReport> rehearse(const CommonOptions& common, const RehearseOptions& options,
                                                Context& context) {
    engine::Engine& engine = context.engine;
    const fs::path home = options.hosting.folder;
    const contest::ContestConfig real = contest::read_contest_config(home);
    contest::LoadTestReport result{
        .contest = real.settings.name, .plan = make_plan(options, real), .cores = engine::usable_cores()};
    contest::LoadTestPlan& plan = result.plan;
    contest::ServerSettings settings = make_server_settings(common, options.hosting, engine);
    const bool has_workers = settings.nats.has_value();
    if (options.workers > 0 && !has_workers) throw UsageError("--workers needs --nats URL");
    const TemporaryFolder scratch(engine.cache.scratch_folder());
    settings.worker_config_file = scratch.path() / "worker.yaml";
    settings.access_token = plan.secret;
    result.server_judges = settings.judges_locally ? engine.jobs.thread_count() : 0;
    // The contest's own certificate lets its workers join, but a rehearsal writes nothing in its folder.
    contest::StartupServer waiting = open_port(options.hosting, settings, [&](const Strings& hosts) {
        return fs::exists(home / http::certificate_file) ? http::read_or_create_key_pair(home)
                                                         : http::make_key_pair(hosts);
    });
    contest::SharedContest hall(scratch.path(), has_workers);
    load_with_progress(context, hall, contest::load_test_config(real, plan), home, waiting);
    if (settings.judges_locally &&
        std::ranges::count(hall.read()->state().languages, "cpp", &contest::ContestLanguage::id) > 0)
        contest::warm_up_cpp_compiler(engine);
    context.progress.disable();

    http::ClientOptions server{.url = waiting.urls().front()};
    if (!settings.http.key.empty()) server.fingerprint = http::certificate_fingerprint(settings.http.certificate);
    server.url.pop_back();
    const Bytes empty = compact_size(hall, scratch.path());
    ShutdownSignals signals;
    const contest::ContestServer serving(hall, engine, waiting, std::move(settings), signals.on_fault());
    if (has_workers) {
        const auto wanted = static_cast<std::size_t>(std::max<std::int64_t>(options.workers, 1));
        print_stderr(fmt::format("Waiting at {} for {}, started with {}", server.url, pluralize(wanted, "worker"),
                                 (scratch.path() / "worker.yaml").string()));
        if (!await_workers(serving, wanted, signals)) return std::nullopt;
    }
    const contest::ClusterStatus overview = serving.cluster_status();
    for (const auto& worker : overview.workers) result.workers.push_back(worker.info.heartbeat.machine.cores);
    auto submissions = contest::collect_test_submissions(engine, hall.read().service,
                                                         has_workers ? std::optional(overview) : std::nullopt);
    const auto able =
        static_cast<std::size_t>(std::ranges::count(submissions, "", &contest::TestSubmission::skip_reason));
    if (able == 0)
        throw UsageError("the problems have no example submission to send" +
                         (submissions.empty() ? "" : "; of the first, " + submissions.front().skip_reason));
    if (plan.submissions == 0)
        plan.submissions = std::max(
            able, std::min(plan.teams * contest::submissions_per_team, static_cast<std::size_t>(options.seconds)));

    print_stderr(fmt::format("Playing {} in {}", pluralize(plan.submissions, "submission"), describe(plan.length)));
    const bool shows_progress = report::Style::detect(STDERR_FILENO).is_terminal;
    const auto wait = [&, told = std::set<std::string>()](Duration time, std::size_t sent,
                                                          std::size_t pending) mutable {
        for (const auto& [topic, text] : std::map(hall.read()->alerts())) {
            if (sent > 0 && told.insert(text).second) print_stderr("warning: " + text);
        }
        if (shows_progress)
            write_all(STDERR_FILENO, fmt::format("Sent {} of {}; {} waiting\r", sent, plan.submissions, pending));
        const bool is_stopped = signals.wait_for(time);
        if (shows_progress) write_all(STDERR_FILENO, "\x1b[K");
        return !is_stopped;
    };
    const auto read = [&](const contest::TestSubmission& submission, const Json& shown) {
        result.add_submission(engine, submission, shown);
    };
    auto performance = contest::run_load_test(server, plan, submissions, {wait, read});
    if (!performance) return std::nullopt;
    result.metrics = std::move(*performance);
    result.add_coverage_warnings(hall.read()->state(), submissions);
    if (result.work.empty())
        throw UsageError("the server took no submission; " +
                         (result.not_sent.empty() ? result.metrics.first_failure : result.not_sent.begin()->second));
    add_figures(hall.read().service, result);
    result.database = compact_size(hall, scratch.path());
    // A few submissions fit in pages that the database had already.
    result.database_per_submission = {(std::max(result.database, empty + result.text_read).count - empty.count) /
                                      result.work.size()};
    result.free_disk = {fs::space(home).available};
    result.forecast = contest::compute_forecast(plan.teams, real.settings.duration, result.work);
    return result;
}

ExitCode rehearse_contest(const CommonOptions& common, const RehearseOptions& options) {
    require_sandbox(common);
    require_contest_folder(options.hosting.folder);
    Context context(common);
    const std::optional<contest::LoadTestReport> result = rehearse(common, options, context);
    if (!result) throw UsageError("the rehearsal was broken off");
    context.print(common.json ? dump_json(contest::load_test_report_json(*result)) + "\n"
                              : contest::load_test_report_text(*result, context.style));
    return result->passed() ? ExitCode::ok : ExitCode::rejected;
}

}  // namespace

Subcommand contest_rehearse_command() {
    const auto options = std::make_shared<RehearseOptions>();
    const auto number = [](const char* name, auto* target, const char* help, double min, double max) {
        return Option{name, target, help, "N", false, {}, min, max};
    };
    return {
        .name = "contest rehearse",
        .summary = "Test your set-up with a short simulated contest",
        .options = serve_option_list(
            options->hosting, "Where to listen, if workers are to join (default: a free port of 127.0.0.1)",
            {number("--workers", &options->workers, "With --nats, wait for this many workers (default: 1)", 1, 1000),
             number("--seconds", &options->seconds, "How long the teams submit (default: 60)", 1, 86'400),
             number("--teams", &options->teams, "How many teams (default: those in accounts.yaml)", 1, 9999),
             number("--submissions", &options->submissions,
                    "How many to send (default: up to one a second, and every jury solution)", 1, 200'000),
             number("--viewers", &options->viewers, "How many scoreboard viewers (default: three a team, 100 to 2,000)",
                    0, 10'000),
             number("--seed", &options->seed, "The random seed (default: 1)", 0, 1e18)}),
        .run = [options](const CommonOptions& common) { return rehearse_contest(common, *options); },
        .common_options = with_judging_options | with_zero_jobs};
}

}  // namespace xorjudge::cli
