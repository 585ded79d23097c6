// A contest's example submissions as a team would send them, and whether they were judged as declared.
#pragma once

#include "contest/server/workers/cluster_status.hpp"

namespace xorjudge::contest {

struct TestSubmission {
    std::shared_ptr<const LoadedProblem> problem;
    const JurySolution* solution = nullptr;
    std::string language;
    Source source;            // with its headers inlined
    std::string skip_reason;  // why, if it cannot be

    std::string name() const { return problem->info.id + "/" + solution->name; }
    // A CLICS submission object. The server takes identical submissions for one, so each of a team's needs another
    // number of `blank_lines` at its end.
    std::string request(std::size_t blank_lines) const;
};

// With no `overview`, every language that is offered can be judged.
std::vector<TestSubmission> collect_test_submissions(engine::Engine& engine, const ContestService& service,
                                                     const std::optional<ClusterStatus>& cluster);

// `shown` is the submission as the jury reads it. A contest stops at the first failed case, so what is declared of
// later ones is not asked.
Strings find_unmet_expectations(engine::Engine& engine, const TestSubmission& submission, const Json& judged);

}  // namespace xorjudge::contest
