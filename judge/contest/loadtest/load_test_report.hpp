// The results of a rehearsal, and their text and JSON forms.
#pragma once

#include "contest/loadtest/load_test.hpp"
#include "report/style.hpp"

namespace xorjudge::contest {

struct LoadTestReport {
    // A jury solution that did not get its expected verdict.
    struct Mismatch {
        std::size_t times = 0;
        std::string verdict;  // This and the next two describe the first time.
        std::string worker;
        Strings unmet;
    };

    std::string contest;
    LoadTestPlan plan;
    LoadMetrics metrics;
    std::map<std::string, std::size_t> sent;  // This and the next two are by TestSubmission::name().
    std::map<std::string, Mismatch> mismatches;
    std::map<std::string, std::string> not_sent;
    Percentiles queue_wait;
    std::vector<Duration> work;  // The judging time of each submission.
    Bytes text_read;             // The size of the sources and the reports.
    Bytes database;
    Bytes database_per_submission;
    Bytes problem_data;
    Bytes free_disk;  // On the real contest's disk.
    Forecast forecast;
    unsigned server_cores = 0;      // The cores on which the server itself judges.
    unsigned cores = 0;             // The cores that judge, on the server and on all workers.
    unsigned cores_per_worker = 1;  // The workers' average. If there were none, this computer's cores.
    Strings warnings;

    void add_submission(engine::Engine& engine, const TestSubmission& submission, const Json& judged);
    // Call this after the last submission. Throws UsageError if there was none.
    void add_totals(const ContestService& service, const std::vector<TestSubmission>& submissions);
    unsigned workers_needed() const;
    bool passed() const { return mismatches.empty() && metrics.failed_requests == 0; }
};

std::string load_test_report_text(const LoadTestReport& result, const report::Style& style);
Json load_test_report_json(const LoadTestReport& result);

}  // namespace xorjudge::contest
