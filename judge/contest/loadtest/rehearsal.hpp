// `judge contest rehearse`: serves a scratch copy of a contest, runs a load test on it, and sums up the results.
#pragma once

#include "contest/loadtest/load_test_report.hpp"
#include "contest/server/contest_server.hpp"

namespace xorjudge::contest {

struct Rehearsal {
    fs::path folder;      // The real contest's folder, which is only read.
    Duration duration{};  // The real contest's length.
    LoadTestPlan plan;
    std::size_t workers = 1;  // With NATS, the load test starts when this many are ready.

    std::function<void(const std::string&)> on_message;
    // Shows `status` while it sleeps. It throws to stop the rehearsal.
    std::function<void(Duration, const std::string& status)> sleep;
    std::function<void(std::exception_ptr)> on_fault;  // See ContestServer.
};

// `contest` must have been loaded from load_test_config(). Throws UsageError if nothing can be submitted.
LoadTestReport run_rehearsal(Rehearsal rehearsal, SharedContest& contest, engine::Engine& engine,
                             StartupServer& startup_server, const ServerSettings& settings);

}  // namespace xorjudge::contest
