#include "contest/loadtest/load_test_report.hpp"

#include <fmt/core.h>

#include <numeric>

namespace xorjudge::contest {
namespace {

using enum report::Colour;

Duration mean_work(const LoadTestReport& result) {
    return std::accumulate(result.work.begin(), result.work.end(), Duration()) / std::ssize(result.work);
}

Bytes expected_database_size(const LoadTestReport& result) {
    return {result.database_per_submission.count * result.forecast.submissions};
}

std::string percentiles_text(const Percentiles& percentiles) {
    return fmt::format("median {}, p99 {}", describe(percentiles.median), describe(percentiles.p99));
}

double in_ms(Duration time) {
    return static_cast<double>(time.count()) / 1000;
}

Json percentiles_json(const Percentiles& percentiles) {
    return {{"median", in_ms(percentiles.median)}, {"p99", in_ms(percentiles.p99)}};
}

std::string forecast_text(const LoadTestReport& result, const report::Style& style) {
    const Forecast& forecast = result.forecast;
    std::string workers =
        pluralize(result.workers_needed(), "worker") + " of " + pluralize(result.cores_per_worker, "core");
    if (result.workers_needed() == 0) workers = "no workers";
    const std::string conclusion =
        result.cores >= forecast.cores_needed
            ? style.paint(green, "This set-up has enough cores.")
            : style.paint(yellow, "This set-up has only " + pluralize(result.cores, "core") + ".");
    return fmt::format(
        "In the real contest, expect about {} submissions from {}. Here each took {} to judge on average.\n"
        "For 99% to wait less than {}, the last minutes need {}. The server has {}, so it needs {}.\n{}\n",
        forecast.submissions, pluralize(result.plan.teams, "team"), describe(mean_work(result)),
        describe(acceptable_wait), pluralize(forecast.cores_needed, "core"), result.server_cores, workers, conclusion);
}

}  // namespace

unsigned LoadTestReport::workers_needed() const {
    const unsigned missing_cores = std::max(forecast.cores_needed, server_cores) - server_cores;
    return (missing_cores + cores_per_worker - 1) / cores_per_worker;
}

void LoadTestReport::add_submission(engine::Engine& engine, const TestSubmission& submission, const Json& judged) {
    const Json& report = judged.at("report");
    ++sent[submission.name()];
    text_read += {dump_json(judged).size()};
    work.emplace_back(Millis(report.value("work_ms", 0)));
    Strings unmet = find_unmet_expectations(engine, submission, judged);
    if (unmet.empty()) return;
    const Mismatch first{0, judged.at("result").at("verdict"), text_member(report, "worker"), std::move(unmet)};
    ++mismatches.emplace(submission.name(), first).first->second.times;
}

void LoadTestReport::add_totals(const ContestService& service, const std::vector<TestSubmission>& submissions) {
    std::set<std::string> tested_problems;
    std::size_t unsent = 0;
    for (const TestSubmission& submission : submissions) {
        if (submission.skip_reason) not_sent[submission.name()] = *submission.skip_reason;
        if (sent.contains(submission.name())) tested_problems.insert(submission.problem->info.id);
        if (!submission.skip_reason && !sent.contains(submission.name())) ++unsent;
    }
    if (work.empty())
        throw UsageError("the server accepted no submission; " +
                         (not_sent.empty() ? metrics.first_failure : not_sent.begin()->second));
    if (unsent > 0)
        warnings.push_back(fmt::format("there were too few submissions to send {} of the jury solutions", unsent));
    for (const ContestProblem& problem : service.state().problems) {
        if (!tested_problems.contains(problem.id))
            warnings.push_back("Nothing was sent for the problem " + problem.id + ".");
        for (const TestCase& test : service.problem(problem.id)->prepared.problem.cases)
            problem_data += test.input->size() + test.answer->size();
    }
    for (const auto& [topic, text] : service.notifier().alerts()) warnings.push_back(text);
    std::vector<Duration> waits;
    waits.reserve(work.size());
    for (const Submission& submission : service.state().submissions)
        waits.emplace_back(std::max(submission.result->started - submission.time, Millis()));
    queue_wait = compute_percentiles(std::move(waits));
}

std::string load_test_report_text(const LoadTestReport& result, const report::Style& style) {
    const LoadMetrics& metrics = result.metrics;
    std::string text = fmt::format("Rehearsed {}: {}, {} and {}, in {}.\n\n", printable(result.contest),
                                   pluralize(result.plan.teams, "team"), pluralize(result.work.size(), "submission"),
                                   pluralize(result.plan.viewers, "scoreboard viewer"), describe(metrics.elapsed));
    const auto row = [&](const char* name, const std::string& value) {
        text += fmt::format("  {:<12}{}\n", name, value);
    };
    std::size_t wrong = 0;
    for (const auto& [name, mismatch] : result.mismatches) wrong += mismatch.times;
    row("Verdicts", style.paint(wrong == 0 ? green : red,
                                fmt::format("{} of {} as expected", result.work.size() - wrong, result.work.size())) +
                        fmt::format(", from {}", pluralize(result.sent.size(), "jury solution")));
    row("Queue wait", fmt::format("{}, with the contest shortened to {}", percentiles_text(result.queue_wait),
                                  describe(result.plan.length)));
    row("Pages", metrics.page_times.empty()
                     ? "none were requested"
                     : fmt::format("{}, over {}", percentiles_text(compute_percentiles(metrics.page_times)),
                                   pluralize(metrics.page_times.size(), "request")));
    if (metrics.failed_requests > 0)
        row("Failed", style.paint(red, pluralize(metrics.failed_requests, "request")) +
                          "; first: " + printable_line(metrics.first_failure));
    row("Disk", fmt::format("{} of test data, and about {} of submissions in the real contest; {} is free",
                            describe(result.problem_data), describe(expected_database_size(result)),
                            describe(result.free_disk)));
    for (const auto& [name, mismatch] : result.mismatches) {
        text += fmt::format("\n{} {} got {}{}, {} of {}:\n{}", style.paint(red, "unexpected verdict:"),
                            printable_line(name), mismatch.verdict,
                            mismatch.worker.empty() ? "" : " on " + printable_line(mismatch.worker), mismatch.times,
                            pluralize(result.sent.at(name), "time"),
                            report::indented(truncate_text(join(mismatch.unmet, "\n"), 1000), 2));
    }
    if (!result.not_sent.empty() || !result.warnings.empty()) text += "\n";
    for (const auto& [name, reason] : result.not_sent)
        text +=
            fmt::format("{} {}: {}\n", style.paint(yellow, "not sent:"), printable_line(name), printable_line(reason));
    for (const std::string& warning : result.warnings)
        text += fmt::format("{} {}\n", style.paint(yellow, "warning:"), printable(warning));
    return text + "\n" + forecast_text(result, style);
}

Json load_test_report_json(const LoadTestReport& result) {
    Json mismatches = Json::array();
    for (const auto& [name, mismatch] : result.mismatches)
        mismatches.push_back({{"example", name},
                              {"verdict", mismatch.verdict},
                              {"worker", mismatch.worker.empty() ? Json() : Json(mismatch.worker)},
                              {"times", mismatch.times},
                              {"sent", result.sent.at(name)},
                              {"unmet", mismatch.unmet}});
    Json not_sent = Json::array();
    for (const auto& [name, reason] : result.not_sent) not_sent.push_back({{"example", name}, {"why", reason}});
    return {{"ok", result.passed()},
            {"teams", result.plan.teams},
            {"submissions", result.work.size()},
            {"examples", result.sent.size()},
            {"viewers", result.plan.viewers},
            {"seconds", to_seconds(result.metrics.elapsed)},
            {"not_as_declared", mismatches},
            {"not_sent", not_sent},
            {"warnings", result.warnings},
            {"queue_wait_ms", percentiles_json(result.queue_wait)},
            {"page_latency_ms", percentiles_json(compute_percentiles(result.metrics.page_times))},
            {"page_requests", result.metrics.page_times.size()},
            {"failed_requests", result.metrics.failed_requests},
            {"disk_kib",
             {{"problem_data", result.problem_data.whole_kib()},
              {"database", result.database.whole_kib()},
              {"database_on_the_day", expected_database_size(result).whole_kib()},
              {"free", result.free_disk.whole_kib()}}},
            {"forecast",
             {{"submissions", result.forecast.submissions},
              {"mean_work_ms", in_ms(mean_work(result))},
              {"judges_needed", result.forecast.cores_needed},
              {"judges_present", result.cores},
              {"workers_needed", result.workers_needed()},
              {"cores_a_worker", result.cores_per_worker}}}};
}

}  // namespace xorjudge::contest
