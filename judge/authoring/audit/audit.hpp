// `judge audit`: mutation testing for a problem's test data.
//
// It plants one bug at a time in the accepted C and C++ solutions (mutation.hpp), and judges each such mutant. For a
// mutant that passes all test cases, it looks for a valid input that proves it wrong (counterexample_search.hpp).
#pragma once

#include "engine/run/submission_run.hpp"
#include "report/style.hpp"
#include "stress/results.hpp"

namespace xorjudge::authoring {

struct AuditSettings {
    Duration time{};  // for the counterexample search
    std::uint64_t seed = 0;
    std::size_t max_mutants = 0;  // they are chosen evenly from all possible mutations
    engine::ResultCacheMode cache = engine::ResultCacheMode::on;
};

// A mutant that passes every test case. If it has a counterexample, it is a bug that the test data misses. If not, it
// may be equivalent to the solution.
struct SurvivingMutant {
    std::string solution;  // such as "accepted/a.cpp"
    Position position;     // in that solution, or in a header that it includes
    std::string change;
    std::string code;  // the changed line
    std::optional<stress::Counterexample> counterexample;
};

struct AuditResult {
    Strings solutions;  // the names of those that were mutated
    std::size_t possible_mutations = 0;
    std::size_t tried_mutations = 0;
    std::size_t mutants = 0;  // the tried mutations that compile, and change the binary
    std::vector<SurvivingMutant> survivors;
    std::size_t inputs_tried = 0;  // the new inputs that the survivors were run on
    Diagnostics warnings;
    std::vector<fs::path> added_test_cases;  // by --fix

    std::size_t killed() const { return mutants - survivors.size(); }
    // The number of survivors that have a counterexample.
    std::size_t missed_bugs() const;
};

// Throws BadInput if no accepted C or C++ solution passes the test cases.
AuditResult audit_test_data(engine::Engine& engine, const Problem& problem, const AuditSettings& settings);

std::string audit_text(const AuditResult& audit, const Problem& problem, const report::Style& style);
std::string audit_json(const AuditResult& audit, const Problem& problem);

}  // namespace xorjudge::authoring
