// The verdicts and scores that a setter expects of a jury solution, and whether a judgement meets them.
#pragma once

#include <set>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "problem/verdict.hpp"

namespace xorjudge {

struct Problem;
struct TestCase;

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

    // The rest is for a problem that scores by fractions. With a subtask, the rule is about its test cases and its
    // score.
    std::optional<std::size_t> subtask;  // in Problem::groups
    // The subtask's verdict, which is that of its first failed test case, must be among these. AC means all the points.
    // With `is_partial`, a part of the points meets the rule too.
    std::optional<Verdicts> subtask_verdicts;

    bool has_requirements() const;
    bool covers(const TestCase& test) const;
    bool must_be_fast() const;
    bool must_be_slow() const;
    // Whether the test cases after a failure must be judged too, although they cannot change the score.
    bool needs_all_results() const { return subtask ? permitted || !message.empty() : !sufficient_verdicts; }
};

// One message for each expectation that the judgement does not meet.
Strings check_jury_expectations(const Problem& problem, const std::vector<Expectation>& expectations,
                                const Judgement& judgement);

}  // namespace xorjudge
