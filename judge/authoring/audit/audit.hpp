// `judge audit`: looks for wrong and slow programs that a problem's test cases would accept.
//
// It plants one bug at a time in the accepted C, C++ and Python solutions (mutation.hpp), and judges each such mutant.
// For a mutant or a wrong jury solution that passes all test cases, it looks for a valid input that proves it wrong
// (counterexample_search.hpp). It also optimizes the solutions that must be too slow (slow_solutions.hpp).
#pragma once

#include "authoring/audit/counterexample_search.hpp"
#include "authoring/audit/slow_solutions.hpp"
#include "report/style.hpp"
#include "stress/results.hpp"

namespace xorjudge::authoring {

struct AuditSettings {
    Duration time{};  // for the counterexample search; Python programs get as long again
    std::uint64_t seed = 0;
    std::size_t max_mutants = 0;  // they are chosen evenly from all possible mutations
    Strings only_solutions;       // if any, only the jury solutions whose names contain one of these are audited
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
    std::size_t inputs_tried = 0;
};

// A jury solution that must get a wrong answer, but passes every test case.
struct PassingWrongSolution {
    std::string solution;
    std::optional<stress::Counterexample> counterexample;
};

// What an audit concludes. If several apply, the first counts.
enum class AuditStatus {
    weak_tests,    // a wrong or a slow program passes
    thin_margin,   // a slow solution comes near the time limit
    not_searched,  // mutants survive, and no new input could be tried
    out_of_time,   // mutants survive, and too few new inputs were tried
    ok,
};

struct AuditResult {
    Strings solutions;  // the names of those that were mutated
    std::size_t possible_mutations = 0;
    std::size_t tried_mutations = 0;
    std::size_t mutants = 0;  // the tried mutations that compile, and change the binary
    std::vector<SurvivingMutant> survivors;
    std::vector<PassingWrongSolution> wrong_solutions;
    SearchSummary search;
    Duration time_limit{};
    SlowSolutionsResult slow;
    Diagnostics warnings;
    std::vector<fs::path> added_test_cases;  // by --fix

    std::size_t killed() const { return mutants - survivors.size(); }
    // The number of survivors that have a counterexample.
    std::size_t missed_bugs() const;
    AuditStatus status() const;
    // The test cases that would catch the survivors and the wrong solutions.
    std::vector<const TestCase*> counterexamples() const;
};

// Throws BadInput if no accepted C, C++ or Python solution passes the test cases, and UsageError.
AuditResult audit_test_data(engine::Engine& engine, const Problem& problem, const AuditSettings& settings);

std::string audit_text(const AuditResult& audit, const Problem& problem, const report::Style& style);
std::string audit_json(const AuditResult& audit, const Problem& problem);

}  // namespace xorjudge::authoring
