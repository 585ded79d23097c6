// What a rehearsal has shown, for a terminal and as JSON.
#pragma once

#include "contest/loadtest/load_test.hpp"
#include "report/style.hpp"

namespace xorjudge::contest {

struct LoadTestReport {
    struct Mismatch {
        std::size_t times = 0;
        std::string verdict;  // these three are of the first time
        std::string worker;
        Strings unmet;
    };

    std::string contest;
    LoadTestPlan plan;
    LoadMetrics metrics;
    std::map<std::string, std::size_t> sent;  // these three go by the examples' names
    std::map<std::string, Mismatch> mismatches;
    std::map<std::string, std::string> not_sent;
    Percentiles queue_wait;
    std::vector<Duration> work;  // for each submission
    Bytes text_read;             // sources and reports
    Bytes database;
    Bytes database_per_submission;
    Bytes problem_data;
    Bytes free_disk;  // where the real contest is kept
    Forecast forecast;
    unsigned server_judges = 0;
    std::vector<unsigned> workers;  // the judges of each
    unsigned cores = 1;             // of this computer
    Strings warnings;

    void add_submission(engine::Engine& engine, const TestSubmission& submission, const Json& judged);
    // What went untried.
    void add_coverage_warnings(const ContestState& state, const std::vector<TestSubmission>& submissions);
    bool passed() const { return mismatches.empty() && metrics.failed_requests == 0; }
};

std::string load_test_report_text(const LoadTestReport& result, const report::Style& style);
Json load_test_report_json(const LoadTestReport& result);

}  // namespace xorjudge::contest
