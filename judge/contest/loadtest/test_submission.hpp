// A contest's jury solutions as a team would submit them, and the check that each got its expected verdict.
#pragma once

#include "contest/server/workers/cluster_status.hpp"

namespace xorjudge::contest {

struct TestSubmission {
    std::shared_ptr<const LoadedProblem> problem;
    const JurySolution* solution = nullptr;
    std::string language;
    Source source;                           // Its headers are inlined.
    std::optional<std::string> skip_reason;  // Why it cannot be submitted.

    std::string name() const { return problem->info.id + "/" + solution->name; }
    // A CLICS submission object. The server counts identical submissions from a team as one, so each needs a different
    // number of `blank_lines` at its end.
    std::string request(std::size_t blank_lines) const;
};

// Without `cluster`, the server can judge every language that the contest offers.
std::vector<TestSubmission> collect_test_submissions(engine::Engine& engine, const ContestService& service,
                                                     const std::optional<ClusterStatus>& cluster);

// `judged` is the submission as the jury reads it. A contest stops at the first failed test case, so what is expected
// of later test cases is not checked.
Strings find_unmet_expectations(engine::Engine& engine, const TestSubmission& submission, const Json& judged);

}  // namespace xorjudge::contest
