// Plays a compressed contest through a server's HTTP API: teams submit, viewers ask for the board, and the jury reads
// the verdicts.
#pragma once

#include "contest/loadtest/forecast.hpp"
#include "contest/loadtest/test_submission.hpp"
#include "http/client.hpp"

namespace xorjudge::contest {

struct LoadTestPlan {
    std::size_t teams = 0;
    std::size_t submissions = 0;
    std::size_t viewers = 0;  // each asks once a second, as a page does while the board keeps changing
    Duration length{};
    std::uint64_t seed = 1;
    std::string secret;  // every account's password, and the site's gate
};

// The real contest's rules and problems, with made-up accounts, no limit on submitting, and the script's length.
ContestConfig load_test_config(ContestConfig real, const LoadTestPlan& plan);

struct LoadMetrics {
    std::vector<Duration> page_times;  // each from when it fell due, so that a stall counts against all that it held up
    std::size_t failed_requests = 0;
    std::string first_failure;
    Duration elapsed{};
};

struct LoadObserver {
    // Waits for up to that time, and says false to break off.
    std::function<bool(Duration, std::size_t sent, std::size_t pending)> wait;
    // Each submission as the jury reads it, once all are judged.
    std::function<void(const TestSubmission&, const Json&)> on_judged;
};

// An example that the server refuses gets its `not_sent`. Some example must be without one.
std::optional<LoadMetrics> run_load_test(const http::ClientOptions& server, const LoadTestPlan& plan,
                                         std::vector<TestSubmission>& submissions, const LoadObserver& observer);

}  // namespace xorjudge::contest
