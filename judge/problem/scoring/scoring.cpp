#include "problem/scoring/scoring.hpp"

#include <fmt/core.h>

#include <cmath>

#include "problem/default_checker.hpp"
#include "problem/scoring/fractions.hpp"

namespace xorjudge {
namespace {

constexpr std::size_t no_failure = SIZE_MAX;

bool exceeds_max_score(double score, double max_score) {
    return score > max_score + 1e-9 * std::max(1.0, max_score);
}

// Sets `score` from the checker's files. Returns what the checker did wrong, if anything.
std::optional<std::string> read_score(const TestGroup& group, double max_score, const ScoreFiles& files, bool accepted,
                                      double& score) {
    const auto& text = files.score ? files.score : files.multiplier;
    const char* name = files.score ? "score.txt" : "score_multiplier.txt";
    if (files.score && files.multiplier) return "wrote both score.txt and score_multiplier.txt";
    if (text && !accepted) return fmt::format("rejected the output but wrote {}", name);
    if (text && group.aggregation == Aggregation::pass_fail)
        return fmt::format("wrote {} in the pass-fail group {}", name, group.name);
    if (!accepted || group.aggregation == Aggregation::pass_fail) return {};
    if (!group.max_score && !files.score) return "wrote no score.txt in the unbounded group " + group.name;

    const auto number = text ? parse_float(trimmed(*text)) : max_score;
    const double highest = files.multiplier ? 1 : max_score;
    if (!number || *number < 0 || exceeds_max_score(*number, highest))
        return fmt::format("wrote '{}' to {}, not a number from 0 to {}", trimmed(*text).substr(0, 40), name, highest);
    score = files.multiplier ? *number * max_score : *number;
    return {};
}

double aggregate(const TestGroup& group, bool passed, const std::vector<double>& parts) {
    if (group.aggregation == Aggregation::pass_fail) return passed ? group.max_score.value_or(0) : 0;
    if (group.aggregation == Aggregation::min) return parts.empty() ? 0 : round_score(std::ranges::min(parts));
    long double sum = 0;
    for (const double part : parts) sum += part;
    return round_score(sum);
}

void add_group_scores(const Problem& problem, const SkipTracker& skip_tracker, Judgement& judgement) {
    std::vector<std::vector<double>> parts(problem.groups.size());
    for (std::size_t i = 0; i < problem.cases.size(); ++i) {
        parts[problem.cases[i].group].push_back(judgement.cases[i] ? judgement.cases[i]->score : 0);
    }
    auto& scores = judgement.group_scores;
    scores.resize(problem.groups.size());
    bool all_passed = true;
    for (std::size_t g = problem.groups.size() - 1; g >= secret_group; --g) {
        const TestGroup& group = problem.groups[g];
        all_passed = all_passed && skip_tracker.is_passed(g);
        scores[g] = aggregate(group, g == secret_group ? all_passed : skip_tracker.is_passed(g), parts[g]);
        parts[secret_group].push_back(scores[g]);
        if (group.max_score && exceeds_max_score(scores[g], *group.max_score)) {
            judgement.verdict = Verdict::JE;
            judgement.message =
                fmt::format("{} scores {}, more than its max_score of {}", group.name, scores[g], *group.max_score);
        }
    }
    if (judgement.verdict != Verdict::JE) judgement.score = scores[secret_group];
}

// The same under legacy grading.
std::optional<std::string> read_legacy_score(const ScoreFiles& files, TestResult& result) {
    if (!files.score || result.verdict != Verdict::AC) return {};
    const auto number = parse_float(trimmed(*files.score));
    if (!number) return fmt::format("wrote '{}' to score.txt, not a number", trimmed(*files.score).substr(0, 40));
    result.score = *number;
    result.checker_gave_score = true;
    return {};
}

void add_legacy_grades(const Problem& problem, const CustomGrader& grader, Judgement& judgement) {
    const LegacyGrading& grading = *problem.legacy_grading;
    judgement.group_scores.resize(problem.groups.size());
    if (judgement.verdict == Verdict::JE) return;
    const std::vector<std::optional<GraderResult>> grades = grade_folders(grading, judgement.cases, grader);
    const GraderResult& overall = *grades.front();
    for (std::size_t i = 0; i < grades.size(); ++i) {
        const auto shown = std::ranges::find(problem.groups, grading.folders[i].name, &TestGroup::name);
        if (grades[i] && shown != problem.groups.end())
            judgement.group_scores[static_cast<std::size_t>(shown - problem.groups.begin())] =
                round_score(grades[i]->score);
    }
    judgement.grader_verdict = overall.verdict;
    if (overall.verdict != Verdict::AC && (judgement.verdict == Verdict::AC || overall.verdict == Verdict::JE)) {
        judgement.verdict = overall.verdict;
        judgement.message = "the problem's grader gave this verdict";
    }
    if (overall.verdict != Verdict::JE)
        judgement.score = judgement.group_scores[secret_group] =
            overall.verdict == Verdict::AC ? round_score(overall.score) : 0;
}

}  // namespace

double round_score(long double score) {
    return static_cast<double>(std::round(score * 1e9L) / 1e9L);
}

bool has_full_points(const Problem& problem, const Judgement& judgement) {
    const auto& max_points = problem.groups.at(secret_group).max_score;
    const bool loses_points = judgement.score && max_points && *judgement.score < *max_points - score_precision;
    return judgement.verdict == Verdict::AC && !loses_points;
}

bool has_own_points(const Problem& problem, const TestCase& test) {
    if (problem.legacy_grading || problem.scores_by_fractions || test.group == sample_group) return false;
    return problem.groups[test.group].aggregation != Aggregation::pass_fail;
}

double max_test_score(const Problem& problem, const TestCase& test) {
    const TestGroup& group = problem.groups[test.group];
    const double shares = group.aggregation == Aggregation::sum ? static_cast<double>(group.case_count) : 1;
    return test.points.value_or(group.max_score ? *group.max_score / shares : HUGE_VAL);
}

void apply_score(const Problem& problem, const TestCase& test, const ScoreFiles& files, TestResult& result) {
    std::optional<std::string> error;
    if (problem.scores_by_fractions) {
        error = apply_fraction(problem, test, files.multiplier, result);
    } else if (problem.is_scored && problem.legacy_grading) {
        error = read_legacy_score(files, result);
    } else if (problem.is_scored && test.group != sample_group) {
        error = read_score(problem.groups[test.group], max_test_score(problem, test), files,
                           result.verdict == Verdict::AC, result.score);
    }
    if (!error) return;
    result.verdict = Verdict::JE;
    result.message = "the checker " + *error;
}

std::vector<std::size_t> subtask_groups(const Problem& problem) {
    const auto is_not_a_sum = [](const GradedFolder& folder) {
        return folder.name == "secret" && (folder.has_custom_grader || !sums_scores(folder.flags));
    };
    const bool is_sum = problem.legacy_grading ? std::ranges::none_of(problem.legacy_grading->folders, is_not_a_sum)
                                               : problem.groups[secret_group].aggregation == Aggregation::sum;
    std::vector<std::size_t> groups;
    for (std::size_t g = secret_group + 1; problem.is_scored && is_sum && g < problem.groups.size(); ++g)
        groups.push_back(g);
    return groups;
}

SkipTracker::SkipTracker(const Problem& problem, bool run_all)
    : problem_(problem),
      run_all_(run_all),
      first_failure_in_(problem.groups.size(), no_failure),
      blocked_(problem.groups.size()),
      skipped_(problem.is_scored && problem.legacy_grading ? problem.cases.size() : 0) {}

void SkipTracker::record_failure(std::size_t case_index) {
    if (!skipped_.empty() && !run_all_) {
        const auto [from, end] = cases_skipped_after(*problem_.legacy_grading, case_index);
        for (std::size_t i = from; i < end; ++i) skipped_[i] = true;
    }
    bool is_first_failure = false;
    for (const std::size_t group : groups_of(problem_.cases[case_index])) {
        std::size_t& first = first_failure_in_[group];
        is_first_failure = is_first_failure || first == no_failure;
        first = std::min(first, case_index);
    }
    for (std::size_t g = secret_group; is_first_failure && g < blocked_.size(); ++g) {
        blocked_[g] = blocked_[secret_group] || !std::ranges::all_of(problem_.groups[g].required_groups,
                                                                     [&](std::size_t r) { return is_passed(r); });
    }
}

bool SkipTracker::is_passed(std::size_t group) const {
    return first_failure_in_[group] == no_failure && !blocked_[group];
}

bool SkipTracker::is_needed(std::size_t case_index) const {
    const TestCase& test = problem_.cases[case_index];
    if (blocked_[test.group]) return false;
    if (run_all_) return true;
    if (!problem_.is_scored) return case_index <= std::ranges::min(first_failure_in_);
    if (problem_.legacy_grading) return !skipped_[case_index];
    const auto needs_it = [&](std::size_t group) {
        return problem_.groups[group].aggregation == Aggregation::sum || case_index <= first_failure_in_[group];
    };
    return needs_it(test.group) || std::ranges::any_of(test.other_groups, needs_it);
}

Judgement make_judgement(const Problem& problem, TestResults results, bool run_all, const CustomGrader& grader) {
    Judgement judgement{.cases = std::move(results)};
    SkipTracker skip_tracker(problem, run_all);
    const bool is_graded = problem.is_scored && problem.legacy_grading;
    const bool ignores_samples = is_graded && problem.legacy_grading->ignores_samples();
    for (std::size_t i = 0; i < problem.cases.size(); ++i) {
        auto& result = judgement.cases[i];
        if (!skip_tracker.is_needed(i)) {
            result.reset();
            continue;
        }
        if (!result) throw InternalError(fmt::format("the test case {} was not judged", problem.cases[i].name));
        if (result->verdict == Verdict::AC) continue;
        skip_tracker.record_failure(i);
        // The score depends on every test case that counts, so after a JE on any of them there is no score.
        const bool invalidates_score =
            problem.is_scored && result->verdict == Verdict::JE && judgement.verdict != Verdict::JE;
        const bool is_ignored = ignores_samples && problem.cases[i].group == sample_group;
        if ((judgement.deciding_case || is_ignored) && !invalidates_score) continue;
        judgement.deciding_case = i;
        judgement.verdict = result->verdict;
        judgement.message = result->message;
    }
    if (is_graded) {
        add_legacy_grades(problem, grader, judgement);
    } else if (problem.is_scored && problem.scores_by_fractions) {
        add_fraction_scores(problem, judgement);
    } else if (problem.is_scored) {
        add_group_scores(problem, skip_tracker, judgement);
    }
    return judgement;
}

}  // namespace xorjudge
