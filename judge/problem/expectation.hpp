// What a setter declares of an example submission, and whether a judgement bears it out.
#pragma once

#include <set>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "problem/verdict.hpp"

namespace xorjudge {

struct Problem;

// Paths with `*` inside a name and `{a,b}` alternatives.
class Glob {
public:
    // Throws BadInput at `position` for unbalanced braces, `**`, `[...]` or more than 1,000 alternatives.
    Glob(const std::string& pattern, const Position& position);

    bool matches(std::string_view path) const;
    bool matches_path_or_parent(std::string_view path) const;
    const std::string& text() const { return text_; }

private:
    std::string text_;
    std::vector<Strings> alternatives_;  // each split at its slashes
};

using Verdicts = std::set<Verdict>;  // of AC, WA, TLE and RTE

struct Expectation {
    std::optional<Glob> cases;  // absent: all of them
    std::optional<Verdicts> permitted;
    std::optional<Verdicts> required;
    std::optional<std::pair<double, double>> score;
    std::string message;
    bool affects_time_limit = true;
    // The older formats' tools stop at the first failed case. If the verdict is one of these, nothing more is asked.
    std::optional<Verdicts> sufficient_verdicts;
    bool is_partial = false;  // it must score, but not the best that there is
    Position position;        // in submissions.yaml, unless it is a default

    bool has_requirements() const { return permitted || required || score || !message.empty() || is_partial; }
    bool covers(std::string_view case_name) const { return !cases || cases->matches_path_or_parent(case_name); }
    bool must_be_fast() const { return affects_time_limit && permitted && !permitted->contains(Verdict::TLE); }
    bool must_be_slow() const { return affects_time_limit && required == Verdicts{Verdict::TLE}; }
};

// The package format knows no MLE or OLE. MLE counts as RTE. Of too much output it says only that it is rejected, so
// OLE counts as either WA or RTE.
bool counts_as(Verdict verdict, const Verdicts& verdicts);

// Each way in which the judgement is not as declared.
Strings check_jury_expectations(const Problem& problem, const std::vector<Expectation>& expectations,
                                const Judgement& judgement);

}  // namespace xorjudge
