#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>

#include "base/secrets.hpp"
#include "cli/shutdown_signals.hpp"
#include "cli/commands/contest/serve_options.hpp"
#include "contest/loadtest/load_test_report.hpp"

namespace xorjudge {
namespace {

struct RehearseOptions {
    Hosting hosting{.listen = "127.0.0.1:0"};
    double seconds = 60;
    std::int64_t teams = 0;  // for these three, a number that is not given is out of range
    std::int64_t submissions = 0;
    std::int64_t viewers = -1;
    std::int64_t workers = 0;
    std::int64_t seed = 1;
};

contest::Script script_for(const RehearseOptions& options, const contest::Setup& setup) {
    std::set<std::string> teams;
    for (const contest::Enrolment& one : setup.enrolments) teams.insert(one.team.id);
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
Bytes compact_size(contest::Hall& hall, const fs::path& folder) {
    const fs::path copy = folder / "copy.sqlite";
    fs::remove(copy);
    hall.visit()->ledger().copy_to(copy);
    return {fs::file_size(copy)};
}

void add_figures(const contest::Office& office, contest::Findings& found) {
    std::vector<Duration> waits;
    waits.reserve(office.history().submissions.size());
    for (const contest::Submission& one : office.history().submissions)
        waits.emplace_back(std::max(one.result->began - one.time, contest::Span()));
    found.queue_wait = contest::spread_of(std::move(waits));
    for (const contest::Task& task : office.history().tasks) {
        for (const Case& test : office.problem(task.id)->prepared.problem.cases)
            found.problem_data += test.input->size() + test.answer->size();
    }
    for (const auto& [topic, text] : office.alerts()) found.warnings.push_back(text);
}

bool await_workers(const contest::Serving& serving, std::size_t wanted, Endings& endings) {
    const auto is_ready = [](const auto& one) { return one.member.said.stage == contest::Stage::ready; };
    while (std::cmp_less(std::ranges::count_if(serving.overview().workers, is_ready), wanted)) {
        if (endings.wait_for(std::chrono::milliseconds(100))) return false;
    }
    return true;
}

// Nothing if a signal broke it off.
std::optional<contest::Findings> rehearse(const CommonOptions& common, const RehearseOptions& options,
                                          Context& context) {
    Engine& engine = context.engine;
    const fs::path home = options.hosting.folder;
    const contest::Setup real = contest::read_setup(home);
    contest::Findings found{
        .contest = real.settings.at("name"), .script = script_for(options, real), .cores = usable_cores()};
    contest::Script& script = found.script;
    contest::ServingSettings settings = serving_settings_for(common, options.hosting, engine);
    const bool has_workers = settings.nats.has_value();
    if (options.workers > 0 && !has_workers) throw UsageError("--workers needs --nats URL");
    const TemporaryFolder scratch(engine.store.scratch_folder());
    settings.invitation = scratch.path() / "worker.yaml";
    settings.gate = script.secret;
    found.own_judges = settings.judges ? engine.jobs.workers() : 0;
    // The contest's own certificate lets its workers join, but a rehearsal writes nothing in its folder.
    contest::WaitingSite waiting = open_port(options.hosting, settings, [&](const Words& hosts) {
        return fs::exists(home / http::certificate_file) ? http::key_pair_in(home) : http::make_key_pair(hosts);
    });
    contest::Hall hall(scratch.path(), has_workers);
    load_with_progress(context, hall, contest::scratch_setup(real, script), home, waiting);
    if (settings.judges && std::ranges::count(hall.look()->history().languages, "cpp", &contest::Tongue::id) > 0)
        contest::precompile_header(engine);
    context.progress.retire();

    http::Login server{.url = waiting.urls().front()};
    if (!settings.http.key.empty()) server.fingerprint = http::fingerprint_of(settings.http.certificate);
    server.url.pop_back();
    const Bytes empty = compact_size(hall, scratch.path());
    Endings endings;
    const contest::Serving serving(hall, engine, waiting, std::move(settings), endings.on_fault());
    if (has_workers) {
        const auto wanted = static_cast<std::size_t>(std::max<std::int64_t>(options.workers, 1));
        remark(fmt::format("Waiting at {} for {}, started with {}", server.url, counted(wanted, "worker"),
                           (scratch.path() / "worker.yaml").string()));
        if (!await_workers(serving, wanted, endings)) return std::nullopt;
    }
    const contest::Overview overview = serving.overview();
    for (const auto& one : overview.workers) found.workers.push_back(one.member.said.machine.judges);
    auto cast = contest::cast_of(engine, hall.look().office, has_workers ? std::optional(overview) : std::nullopt);
    const auto able = static_cast<std::size_t>(std::ranges::count(cast, "", &contest::Performer::not_sent));
    if (able == 0)
        throw UsageError("the problems have no example submission to send" +
                         (cast.empty() ? "" : "; of the first, " + cast.front().not_sent));
    if (script.submissions == 0)
        script.submissions = std::max(
            able, std::min(script.teams * contest::submissions_a_team, static_cast<std::size_t>(options.seconds)));

    remark(fmt::format("Playing {} in {}", counted(script.submissions, "submission"), describe(script.length)));
    const bool shows_progress = Style::of(STDERR_FILENO).is_terminal;
    const auto wait = [&, told = std::set<std::string>()](Duration time, std::size_t sent,
                                                          std::size_t pending) mutable {
        for (const auto& [topic, text] : std::map(hall.look()->alerts())) {
            if (sent > 0 && told.insert(text).second) remark("warning: " + text);
        }
        if (shows_progress)
            write_all(STDERR_FILENO, fmt::format("Sent {} of {}; {} waiting\r", sent, script.submissions, pending));
        const bool is_stopped = endings.wait_for(time);
        if (shows_progress) write_all(STDERR_FILENO, "\x1b[K");
        return !is_stopped;
    };
    const auto read = [&](const contest::Performer& performer, const Json& shown) {
        found.note(engine, performer, shown);
    };
    auto performance = contest::perform(server, script, cast, {wait, read});
    if (!performance) return std::nullopt;
    found.performance = std::move(*performance);
    found.note_gaps(hall.look()->history(), cast);
    if (found.work.empty())
        throw UsageError("the server took no submission; " +
                         (found.not_sent.empty() ? found.performance.first_failure : found.not_sent.begin()->second));
    add_figures(hall.look().office, found);
    found.database = compact_size(hall, scratch.path());
    // A few submissions fit in pages that the database had already.
    found.database_a_submission = {(std::max(found.database, empty + found.text_read).count - empty.count) /
                                   found.work.size()};
    found.free = {fs::space(home).available};
    found.forecast = contest::forecast_for(script.teams,
                                           contest::Span(real.settings.at("duration").get<std::int64_t>()), found.work);
    return found;
}

Exit rehearse_contest(const CommonOptions& common, const RehearseOptions& options) {
    require_sandbox(common);
    require_contest(options.hosting.folder);
    Context context(common);
    const std::optional<contest::Findings> found = rehearse(common, options, context);
    if (!found) throw UsageError("the rehearsal was broken off");
    context.print(common.json ? dumped(contest::findings_object(*found)) + "\n"
                              : contest::findings_text(*found, context.style));
    return found->is_sound() ? Exit::ok : Exit::rejected;
}

}  // namespace

Subcommand contest_rehearse_command() {
    const auto options = std::make_shared<RehearseOptions>();
    const auto number = [](const char* name, auto* target, const char* help, double least, double most) {
        return Option{name, target, help, "N", false, {}, least, most};
    };
    return {
        .name = "contest rehearse",
        .group = "Contests",
        .summary = "Play a compressed contest on a scratch copy, and say whether the set-up will hold",
        .options = hosting_options(
            options->hosting, "Where to listen, if workers are to join (default: a free port of 127.0.0.1)",
            {number("--workers", &options->workers, "With --nats, wait for this many workers (default: 1)", 1, 1000),
             number("--seconds", &options->seconds, "How long the teams submit (default: 60)", 1, 86'400),
             number("--teams", &options->teams, "How many teams (default: those in accounts.yaml)", 1, 9999),
             number("--submissions", &options->submissions,
                    "How many to send (default: up to one a second, and each example)", 1, 200'000),
             number("--viewers", &options->viewers, "Board viewers (default: three a team, from 100 to 2,000)", 0,
                    10'000),
             number("--seed", &options->seed, "For the order and the times (default: 1)", 0, 1e18)}),
        .run = [options](const CommonOptions& common) { return rehearse_contest(common, *options); },
        .has_workers = true};
}

}  // namespace xorjudge
