#include "problem/expectation.hpp"

#include <fmt/core.h>
#include <fnmatch.h>

#include "problem/problem.hpp"

namespace xorjudge {
namespace {

// The package format knows no MLE or OLE. MLE counts as RTE. The format says only that too much output is rejected,
// so OLE counts as either WA or RTE.
bool counts_as(Verdict verdict, const Verdicts& verdicts) {
    if (verdict == Verdict::OLE) return verdicts.contains(Verdict::WA) || verdicts.contains(Verdict::RTE);
    return verdicts.contains(verdict == Verdict::MLE ? Verdict::RTE : verdict);
}

Strings expand_braces(const std::string& pattern, const Position& position) {
    Strings done;
    Strings left{pattern};
    for (int steps = 0; !left.empty(); ++steps) {
        if (steps > 2000) throw BadInput(position, "this pattern has too many alternatives; split it");
        const std::string text = std::move(left.back());
        left.pop_back();
        const std::size_t close = text.find('}');
        const std::size_t open = text.rfind('{', close);
        if ((open == std::string::npos) != (close == std::string::npos))
            throw BadInput(position, fmt::format("the braces in '{}' do not match", pattern));
        if (open == std::string::npos) {
            done.push_back(text);
            continue;
        }
        for (const std::string& choice : split(text.substr(open + 1, close - open - 1), ',')) {
            left.push_back(text.substr(0, open).append(trimmed(choice)) + text.substr(close + 1));
        }
    }
    return done;
}

bool matches_prefix(const Strings& pattern, const Strings& names) {
    const auto name_matches = [](const std::string& part, const std::string& name) {
        return ::fnmatch(part.c_str(), name.c_str(), 0) == 0;
    };
    return pattern.size() <= names.size() && std::equal(pattern.begin(), pattern.end(), names.begin(), name_matches);
}

std::string join_verdicts(const Verdicts& verdicts) {
    Strings names;
    for (const Verdict verdict : verdicts) names.emplace_back(to_string(verdict));
    return join(names, " or ");
}

void check_test_verdicts(const Problem& problem, const Expectation& expected, const Judgement& judgement,
                         Strings& unmet) {
    bool has_forbidden = false;
    bool has_required = !expected.required;
    bool has_message = expected.message.empty();
    for (std::size_t i = 0; i < judgement.cases.size(); ++i) {
        const auto& result = judgement.cases[i];
        const std::string& name = problem.cases[i].name;
        if (!result || !expected.covers(problem.cases[i])) continue;
        if (expected.permitted && !counts_as(result->verdict, *expected.permitted) &&
            !std::exchange(has_forbidden, true)) {
            unmet.push_back(fmt::format("it may only get {}, but gets {} on {}: {}", join_verdicts(*expected.permitted),
                                        to_string(result->verdict), name, result->message));
        }
        has_required = has_required || counts_as(result->verdict, *expected.required);
        has_message = has_message || has_substring(result->judge_message, expected.message);
    }
    std::string where = "test case";
    if (expected.cases) where += " of " + expected.cases->text();
    if (expected.subtask) where += " of " + problem.groups[*expected.subtask].name;
    if (!has_required)
        unmet.push_back(
            fmt::format("it must get {}, but does not on any {}", join_verdicts(*expected.required), where));
    if (!has_message) unmet.push_back(fmt::format("the checker does not say '{}' on any {}", expected.message, where));
}

void check_score(const Problem& problem, const Expectation& expected, const Judgement& judgement, Strings& unmet) {
    const auto [min_score, max_score] = *expected.score;
    for (std::size_t g = 0; g < judgement.group_scores.size(); ++g) {
        const std::string& name = problem.groups[g].name;
        if (expected.cases ? !expected.cases->matches(name) : g != expected.subtask.value_or(secret_group)) continue;
        const double score = judgement.group_scores[g];
        const double slack = 1e-6 * std::max(1.0, score);
        if (score >= min_score - slack && score <= max_score + slack) continue;
        unmet.push_back(fmt::format(
            "it must score {} on {}, but scores {}",
            min_score < max_score ? fmt::format("{} to {}", min_score, max_score) : fmt::format("{}", min_score), name,
            score));
    }
}

void check_partial_score(const Problem& problem, const Judgement& judgement, Strings& unmet) {
    std::optional<double> best = problem.groups[secret_group].max_score;
    if (problem.legacy_grading && problem.legacy_grading->minimizes)
        best = problem.legacy_grading->folders.front().min_score;
    if (judgement.grader_verdict ? *judgement.grader_verdict != Verdict::AC : judgement.score.value_or(0) <= 0) {
        unmet.push_back(
            fmt::format("it must be partially accepted, but gets {} and no score", to_string(judgement.verdict)));
    } else if (judgement.score == best) {
        unmet.push_back(fmt::format("it must be only partially accepted, but scores the full {}", *best));
    }
}

void check_subtask_verdict(const Problem& problem, const Expectation& expected, const Judgement& judgement,
                           Strings& unmet) {
    const GroupResult& result = judgement.group_results.at(*expected.subtask);
    const Verdicts verdicts = expected.subtask_verdicts.value_or(Verdicts{});
    const bool is_partial = result.fraction > 0 && result.fraction < 1;
    if (is_partial && expected.is_partial) return;
    if (counts_as(result.verdict, verdicts) && (!is_partial || result.verdict != Verdict::AC)) return;
    std::string wanted = join_verdicts(verdicts);
    if (expected.is_partial) wanted += verdicts.empty() ? "a part of the points" : " or a part of the points";
    std::string got(is_partial && result.verdict == Verdict::AC ? "a part of the points" : to_string(result.verdict));
    if (const auto index = result.deciding_case)
        got += fmt::format(" on {}: {}", problem.cases[*index].name, judgement.cases[*index].value().message);
    unmet.push_back(fmt::format("in the subtask {} it must get {}, but gets {}",
                                subtask_name(problem.groups[*expected.subtask]), wanted, got));
}

void check_full_score(const Problem& problem, const Judgement& judgement, Strings& unmet) {
    if (!judgement.partial_case) return;
    unmet.push_back(fmt::format("it must get all the points, but does not on {}: {}",
                                problem.cases[*judgement.partial_case].name, judgement.message));
}

}  // namespace

bool Expectation::has_requirements() const {
    return permitted || required || score || !message.empty() || is_partial || subtask_verdicts;
}

bool Expectation::covers(const TestCase& test) const {
    if (subtask) return is_in_group(test, *subtask);
    return !cases || cases->matches_path_or_parent(test.name);
}

bool Expectation::must_be_fast() const {
    const bool forbids_tle = permitted && !permitted->contains(Verdict::TLE);
    return affects_time_limit && (forbids_tle || subtask_verdicts == Verdicts{Verdict::AC});
}

bool Expectation::must_be_slow() const {
    return affects_time_limit && (required == Verdicts{Verdict::TLE} || subtask_verdicts == Verdicts{Verdict::TLE});
}

Glob::Glob(const std::string& pattern, const Position& position) : text_(pattern) {
    if (pattern.size() > 4096) throw BadInput(position, "a pattern may have at most 4,096 characters");
    if (has_substring(pattern, "**") || pattern.find_first_of("[]") != std::string::npos) {
        throw BadInput(
            position, fmt::format("the format has no ** or [...] in patterns; write '{}' with * and {{a,b}}", pattern));
    }
    for (const std::string& alternative : expand_braces(pattern, position)) {
        alternatives_.push_back(split(alternative, '/'));
        std::erase(alternatives_.back(), "");
    }
}

bool Glob::matches(std::string_view path) const {
    const Strings names = split(path, '/');
    return std::ranges::any_of(alternatives_, [&](const Strings& pattern) {
        return pattern.size() == names.size() && matches_prefix(pattern, names);
    });
}

bool Glob::matches_path_or_parent(std::string_view path) const {
    const Strings names = split(path, '/');
    return std::ranges::any_of(alternatives_, [&](const Strings& pattern) { return matches_prefix(pattern, names); });
}

Strings check_jury_expectations(const Problem& problem, const std::vector<Expectation>& expectations,
                                const Judgement& judgement) {
    const auto allows_ce = [](const Expectation& e) {
        return e.sufficient_verdicts && e.sufficient_verdicts->contains(Verdict::CE);
    };
    if (judgement.verdict == Verdict::CE && std::ranges::any_of(expectations, allows_ce)) return {};
    if (judgement.verdict == Verdict::CE) return {"it does not compile:\n" + judgement.message};
    for (std::size_t i = 0; i < judgement.cases.size(); ++i) {
        const auto& result = judgement.cases[i];
        if (result && result->verdict == Verdict::JE)
            return {fmt::format("it gets JE on {}: {}", problem.cases[i].name, result->message)};
    }
    if (judgement.verdict == Verdict::JE) return {"it gets JE: " + judgement.message};
    Strings unmet;
    for (const Expectation& expected : expectations) {
        if (expected.subtask && (expected.subtask_verdicts || expected.is_partial))
            check_subtask_verdict(problem, expected, judgement, unmet);
        if (!expected.subtask && expected.is_partial) check_partial_score(problem, judgement, unmet);
        if (!expected.subtask && !expected.cases && expected.permitted == Verdicts{Verdict::AC} && !expected.score)
            check_full_score(problem, judgement, unmet);
        const bool is_sufficient =
            expected.sufficient_verdicts &&
            counts_as(judgement.grader_verdict.value_or(judgement.verdict), *expected.sufficient_verdicts);
        if (!is_sufficient) check_test_verdicts(problem, expected, judgement, unmet);
        if (expected.score) check_score(problem, expected, judgement, unmet);
    }
    return unmet;
}

}  // namespace xorjudge
