// What an audit finds: the changes to accepted solutions that the cases do not notice.
#pragma once

#include <algorithm>
#include <optional>
#include "stress/results.hpp"

namespace xorjudge::authoring {

struct SurvivingMutant {
    std::string solution;  // "accepted/a.cpp"
    Position position;     // there, or in a header that it uses
    std::string change;
    std::string code;  // the line, as changed
    std::optional<stress::Counterexample>
        counterexample;  // valid input that it fails on; without one it is perhaps equivalent
};

struct AuditResult {
    Strings solutions;
    std::size_t possible_mutations = 0;  // changes, of which `tried` were built
    std::size_t tried_mutations = 0;
    std::size_t mutants = 0;  // those that compile to a program of their own
    std::size_t killed = 0;
    std::vector<SurvivingMutant> survivors;
    std::size_t inputs_tried = 0;  // new ones, that the survivors were run on
    Diagnostics warnings;
    std::vector<fs::path> added_test_cases;  // cases

    std::size_t missed_bugs() const {
        return static_cast<std::size_t>(std::ranges::count_if(
            survivors, [](const SurvivingMutant& mutant) { return mutant.counterexample.has_value(); }));
    }
};

}  // namespace xorjudge::authoring
