// The verdicts and scores that a setter expects of a jury solution, and whether a judgement meets them.
#pragma once

#include <set>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "problem/verdict.hpp"

namespace xorjudge {

struct Problem;

// A pattern for paths, with `*` inside a name and `{a,b}` alternatives.
class Glob {
public:
    // Throws BadInput at `position` for unbalanced braces, `**`, `[...]` or more than 1,000 alternatives.
    Glob(const std::string& pattern, const Position& position);

    bool matches(std::string_view path) const;
    bool matches_path_or_parent(std::string_view path) const;
    const std::string& text() const { return text_; }

    // For base/serialize.hpp.
    Glob() = default;
    auto members() { return std::tie(text_, alternatives_); }

private:
    std::string text_;
    std::vector<Strings> alternatives_;  // each split at its slashes
};

using Verdicts = std::set<Verdict>;  // of AC, WA, TLE and RTE

// One rule for a jury solution: on these test cases every verdict must be permitted, and some verdict must be required.
struct Expectation {
    std::optional<Glob> cases;  // absent: all of them
    std::optional<Verdicts> permitted;
    std::optional<Verdicts> required;
    std::optional<std::pair<double, double>> score;
    std::string message;  // that the checker must give on some test case
    bool affects_time_limit = true;
    // The older formats' tools stop at the first failed test case. A verdict among these needs no other check.
    std::optional<Verdicts> sufficient_verdicts;
    bool is_partial = false;  // it must score, but not the best that there is
    Position position;        // in submissions.yaml, unless it is a default

    bool has_requirements() const { return permitted || required || score || !message.empty() || is_partial; }
    bool covers(std::string_view case_name) const { return !cases || cases->matches_path_or_parent(case_name); }
    bool must_be_fast() const { return affects_time_limit && permitted && !permitted->contains(Verdict::TLE); }
    bool must_be_slow() const { return affects_time_limit && required == Verdicts{Verdict::TLE}; }
};

// One message for each expectation that the judgement does not meet.
Strings check_jury_expectations(const Problem& problem, const std::vector<Expectation>& expectations,
                                const Judgement& judgement);

}  // namespace xorjudge
