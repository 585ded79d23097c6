// Runs a short contest through a server's HTTP API: teams submit, viewers load the scoreboard, and the jury reads the
// verdicts.
#pragma once

#include "contest/loadtest/forecast.hpp"
#include "contest/loadtest/test_submission.hpp"
#include "http/client.hpp"

namespace xorjudge::contest {

struct LoadTestPlan {
    std::size_t teams = 0;
    std::optional<std::size_t> submissions;  // If this is absent, run_rehearsal() chooses.
    std::size_t viewers = 0;  // Each sends one request a second, as a page does while the scoreboard keeps changing.
    Duration length{};
    std::uint64_t seed = 1;
    std::string secret;  // Every account's password, and the server's access token.
};

// The real contest's rules and problems, with made-up accounts, no limit on submitting, and the plan's length.
ContestConfig load_test_config(ContestConfig real, const LoadTestPlan& plan);

struct LoadMetrics {
    // Each is measured from when the request was due, so that a stall counts against every request that it delayed.
    std::vector<Duration> page_times;
    std::size_t failed_requests = 0;
    std::string first_failure;
    Duration elapsed{};
};

// These are called on the thread that called run_load_test().
struct LoadObserver {
    // Sleeps for that time. It may throw to stop the load test.
    std::function<void(Duration, std::size_t sent, std::size_t pending)> wait;
    // Gets each submission as the jury reads it, after all have been judged.
    std::function<void(const TestSubmission&, const Json&)> on_judged;
};

// `server` has the plan's secret as its password.
// A submission that the server refuses gets a `skip_reason`. At the start, at least one must have none.
LoadMetrics run_load_test(const http::ClientOptions& server, const LoadTestPlan& plan,
                          std::vector<TestSubmission>& submissions, const LoadObserver& observer);

}  // namespace xorjudge::contest
