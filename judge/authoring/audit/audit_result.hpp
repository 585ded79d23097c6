// What an audit finds: the changes to accepted solutions that the cases do not notice.
#pragma once

#include <algorithm>
#include <optional>
#include "stress/results.hpp"

namespace xorjudge {

struct Survivor {
    std::string solution;  // "accepted/a.cpp"
    Position position;     // there, or in a header that it uses
    std::string change;
    std::string code;                       // the line, as changed
    std::optional<Counterexample> witness;  // valid input that it fails on; without one it is perhaps equivalent
};

struct AuditResult {
    Words solutions;
    std::size_t possible = 0;  // changes, of which `tried` were built
    std::size_t tried = 0;
    std::size_t mutants = 0;  // those that compile to a program of their own
    std::size_t killed = 0;
    std::vector<Survivor> survivors;
    std::size_t inputs = 0;  // new ones, that the survivors were run on
    Diagnostics warnings;
    std::vector<fs::path> added;  // cases

    std::size_t holes() const {
        return static_cast<std::size_t>(
            std::ranges::count_if(survivors, [](const Survivor& one) { return one.witness.has_value(); }));
    }
};

}  // namespace xorjudge
