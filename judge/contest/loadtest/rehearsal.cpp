#include "contest/loadtest/rehearsal.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "http/certificate.hpp"

namespace xorjudge::contest {
namespace {

// The size of the database without its write-ahead log, whose size says little.
Bytes measure_database(SharedContest& contest, const fs::path& scratch_folder) {
    const TemporaryFolder folder(scratch_folder);
    contest.read()->event_store().copy_to(folder.path() / "copy.sqlite");
    return {fs::file_size(folder.path() / "copy.sqlite")};
}

// Returns how many can be sent, which is at least one.
std::size_t count_sendable(const std::vector<TestSubmission>& submissions) {
    const auto count = std::ranges::count(submissions, false, [](const auto& s) { return s.skip_reason.has_value(); });
    if (count > 0) return static_cast<std::size_t>(count);
    const std::string reason =
        submissions.empty() ? "" : "; the first was skipped: " + *submissions.front().skip_reason;
    throw UsageError("the problems have no jury solution that can be submitted" + reason);
}

}  // namespace

LoadTestReport run_rehearsal(Rehearsal rehearsal, SharedContest& contest, engine::Engine& engine,
                             StartupServer& startup_server, const ServerSettings& settings) {
    LoadTestReport result{.contest = contest.read()->state().rules.name,
                          .plan = std::move(rehearsal.plan),
                          .server_cores = settings.judges_locally ? engine.jobs.thread_count() : 0,
                          .cores_per_worker = engine::usable_cores()};
    LoadTestPlan& plan = result.plan;
    const bool offers_cpp = std::ranges::count(contest.read()->state().languages, "cpp", &ContestLanguage::id) > 0;
    if (settings.judges_locally && offers_cpp) warm_up_cpp_compiler(engine);
    http::ClientOptions address{.url = startup_server.urls().front(), .password = plan.secret, .bypass_proxy = true};
    address.url.pop_back();
    if (!settings.http.key.empty()) address.fingerprint = http::certificate_fingerprint(settings.http.certificate);
    const Bytes empty_database = measure_database(contest, engine.cache.scratch_folder());

    const ContestServer server(contest, engine, startup_server, settings, rehearsal.on_fault);
    std::optional<ClusterStatus> cluster;
    if (settings.nats) {
        rehearsal.on_message(fmt::format("Waiting at {} for {}. A new worker needs the file {}", address.url,
                                         pluralize(rehearsal.workers, "worker"), settings.worker_config_file.string()));
        const auto is_ready = [](const auto& worker) { return worker.info.heartbeat.stage == WorkerStage::ready; };
        while (std::cmp_less(std::ranges::count_if(server.cluster_status().workers, is_ready), rehearsal.workers))
            rehearsal.sleep(std::chrono::milliseconds(100), "");
        cluster = server.cluster_status();
        for (const auto& worker : cluster->workers) result.cores += worker.info.heartbeat.machine.cores;
        result.cores_per_worker = static_cast<unsigned>(
            std::max(result.cores / std::max(cluster->workers.size(), std::size_t{1}), std::size_t{1}));
    }
    result.cores += result.server_cores;

    std::vector<TestSubmission> submissions = collect_test_submissions(engine, *contest.read(), cluster);
    const auto seconds = static_cast<std::size_t>(to_seconds(plan.length));
    const std::size_t usual_count =
        std::max(count_sendable(submissions), std::min(plan.teams * submissions_per_team, seconds));
    const std::size_t count = plan.submissions.value_or(usual_count);
    plan.submissions = count;
    rehearsal.on_message(fmt::format("Sending {} in {}", pluralize(count, "submission"), describe(plan.length)));
    std::set<std::string> shown_alerts;
    const auto wait = [&](Duration time, std::size_t sent, std::size_t pending) {
        const std::map<std::string, std::string> alerts = contest.read()->notifier().alerts();
        for (const auto& [topic, text] : alerts) {
            if (sent > 0 && shown_alerts.insert(text).second) rehearsal.on_message("warning: " + text);
        }
        rehearsal.sleep(time, fmt::format("Sent {} of {}; {} waiting", sent, count, pending));
    };
    const auto on_judged = std::bind_front(&LoadTestReport::add_submission, &result, std::ref(engine));
    result.metrics = run_load_test(address, plan, submissions, {.wait = wait, .on_judged = on_judged});

    result.add_totals(*contest.read(), submissions);
    result.database = measure_database(contest, engine.cache.scratch_folder());
    // A few submissions fit in pages that the database already had, so their own size is a lower bound.
    const Bytes full_database = std::max(result.database, empty_database + result.text_read);
    result.database_per_submission = {(full_database.count - empty_database.count) / result.work.size()};
    result.free_disk = {fs::space(rehearsal.folder).available};
    result.forecast = compute_forecast(plan.teams, rehearsal.duration, result.work);
    return result;
}

}  // namespace xorjudge::contest
