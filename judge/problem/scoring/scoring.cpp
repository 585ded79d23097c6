#include "problem/scoring/scoring.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "problem/default_checker.hpp"

namespace xorjudge {
namespace {

constexpr std::size_t no_failure = SIZE_MAX;

bool exceeds(double score, double most) {
    return score > most + 1e-9 * std::max(1.0, most);
}

// So that three cases of 100/3 make 100.
double rounded(long double score) {
    return static_cast<double>(std::round(score * 1e9L) / 1e9L);
}

// Returns what is wrong, if anything.
std::string read_score(const Group& group, double most, const ScoreFiles& files, bool accepted, double& score) {
    const auto& text = files.score ? files.score : files.multiplier;
    const char* name = files.score ? "score.txt" : "score_multiplier.txt";
    if (files.score && files.multiplier) return "wrote both score.txt and score_multiplier.txt";
    if (text && !accepted) return fmt::format("rejected the output but wrote {}", name);
    if (text && group.aggregation == Aggregation::pass_fail) {
        return fmt::format("wrote {} in the pass-fail group {}", name, group.name);
    }
    if (!accepted || group.aggregation == Aggregation::pass_fail) return {};
    if (!group.max_score && !files.score) return "wrote no score.txt in the unbounded group " + group.name;

    const auto number = text ? parse_float(trimmed(*text)) : most;
    const double highest = files.multiplier ? 1 : most;
    if (!number || *number < 0 || exceeds(*number, highest)) {
        return fmt::format("wrote '{}' to {}, not a number from 0 to {}", trimmed(*text).substr(0, 40), name, highest);
    }
    score = files.multiplier ? *number * most : *number;
    return {};
}

double aggregate(const Group& group, bool passed, const std::vector<double>& parts) {
    if (group.aggregation == Aggregation::pass_fail) return passed ? group.max_score.value_or(0) : 0;
    if (group.aggregation == Aggregation::min) return parts.empty() ? 0 : rounded(std::ranges::min(parts));
    long double sum = 0;
    for (const double part : parts) sum += part;
    return rounded(sum);
}

void add_scores(const Problem& problem, const Relevance& relevance, Judgement& judgement) {
    std::vector<std::vector<double>> parts(problem.groups.size());
    for (std::size_t i = 0; i < problem.cases.size(); ++i) {
        parts[problem.cases[i].group].push_back(judgement.cases[i] ? judgement.cases[i]->score : 0);
    }
    auto& scores = judgement.group_scores;
    scores.resize(problem.groups.size());
    bool all_passed = true;
    for (std::size_t g = problem.groups.size() - 1; g >= secret_group; --g) {
        const Group& group = problem.groups[g];
        all_passed = all_passed && relevance.is_passed(g);
        scores[g] = aggregate(group, g == secret_group ? all_passed : relevance.is_passed(g), parts[g]);
        parts[secret_group].push_back(scores[g]);
        if (group.max_score && exceeds(scores[g], *group.max_score)) {
            judgement.verdict = Verdict::JE;
            judgement.message =
                fmt::format("{} scores {}, more than its max_score of {}", group.name, scores[g], *group.max_score);
        }
    }
    if (judgement.verdict != Verdict::JE) judgement.score = scores[secret_group];
}

std::string read_legacy_score(const ScoreFiles& files, CaseResult& result) {
    if (!files.score || result.verdict != Verdict::AC) return {};
    const auto number = parse_float(trimmed(*files.score));
    if (!number) return fmt::format("wrote '{}' to score.txt, not a number", trimmed(*files.score).substr(0, 40));
    result.score = *number;
    result.checker_gave_score = true;
    return {};
}

void add_grades(const Problem& problem, const CustomGrader& grader, Judgement& judgement) {
    const Grading& grading = *problem.grading;
    judgement.group_scores.resize(problem.groups.size());
    if (judgement.verdict == Verdict::JE) return;
    const std::vector<std::optional<Grade>> grades = grade_folders(grading, judgement.cases, grader);
    const Grade& whole = *grades.front();
    for (std::size_t i = 0; i < grades.size(); ++i) {
        const auto shown = std::ranges::find(problem.groups, grading.folders[i].name, &Group::name);
        if (grades[i] && shown != problem.groups.end())
            judgement.group_scores[static_cast<std::size_t>(shown - problem.groups.begin())] =
                rounded(grades[i]->score);
    }
    judgement.graded = whole.verdict;
    if (whole.verdict != Verdict::AC && (judgement.verdict == Verdict::AC || whole.verdict == Verdict::JE)) {
        judgement.verdict = whole.verdict;
        judgement.message = "the problem's grader says so";
    }
    if (whole.verdict != Verdict::JE)
        judgement.score = judgement.group_scores[secret_group] =
            whole.verdict == Verdict::AC ? rounded(whole.score) : 0;
}

}  // namespace

double worth_of(const Problem& problem, const Case& test) {
    const Group& group = problem.groups[test.group];
    const double shares = group.aggregation == Aggregation::sum ? static_cast<double>(group.case_count) : 1;
    return test.points.value_or(group.max_score ? *group.max_score / shares : HUGE_VAL);
}

void apply_score(const Problem& problem, const Case& test, const ScoreFiles& files, CaseResult& result) {
    if (!problem.scoring || (test.group == sample_group && !problem.grading)) return;
    const std::string mistake = problem.grading ? read_legacy_score(files, result)
                                                : read_score(problem.groups[test.group], worth_of(problem, test), files,
                                                             result.verdict == Verdict::AC, result.score);
    if (mistake.empty()) return;
    result.verdict = Verdict::JE;
    result.message = "the checker " + mistake;
}

std::vector<std::size_t> subtasks_of(const Problem& problem) {
    const auto hinders = [](const GradedFolder& folder) {
        return folder.name == "secret" && (folder.is_custom || !sums_scores(folder.flags));
    };
    const bool adds = problem.grading ? std::ranges::none_of(problem.grading->folders, hinders)
                                      : problem.groups[secret_group].aggregation == Aggregation::sum;
    std::vector<std::size_t> groups;
    for (std::size_t g = secret_group + 1; problem.scoring && adds && g < problem.groups.size(); ++g)
        groups.push_back(g);
    return groups;
}

Relevance::Relevance(const Problem& problem, bool all)
    : problem_(problem),
      all_(all),
      first_failure_(no_failure),
      first_failure_in_(problem.groups.size(), no_failure),
      blocked_(problem.groups.size()),
      cut_off_(problem.scoring && problem.grading ? problem.cases.size() : 0) {}

void Relevance::note_failure(std::size_t case_index) {
    if (!cut_off_.empty() && !all_) {
        const auto [from, end] = cases_cut_off_by(*problem_.grading, case_index);
        for (std::size_t i = from; i < end; ++i) cut_off_[i] = true;
    }
    first_failure_ = std::min(first_failure_, case_index);
    std::size_t& first = first_failure_in_[problem_.cases[case_index].group];
    const bool is_news = first == no_failure;
    first = std::min(first, case_index);
    for (std::size_t g = secret_group; is_news && g < blocked_.size(); ++g) {
        blocked_[g] = blocked_[secret_group] ||
                      !std::ranges::all_of(problem_.groups[g].required, [&](std::size_t r) { return is_passed(r); });
    }
}

bool Relevance::is_passed(std::size_t group) const {
    return first_failure_in_[group] == no_failure && !blocked_[group];
}

bool Relevance::matters(std::size_t case_index) const {
    const std::size_t group = problem_.cases[case_index].group;
    if (blocked_[group]) return false;
    if (all_) return true;
    if (!problem_.scoring) return case_index <= first_failure_;
    if (problem_.grading) return !cut_off_[case_index];
    return problem_.groups[group].aggregation == Aggregation::sum || case_index <= first_failure_in_[group];
}

Judgement conclude(const Problem& problem, CaseResults results, bool all, const CustomGrader& grader) {
    Judgement judgement{.cases = std::move(results)};
    Relevance relevance(problem, all);
    const bool is_graded = problem.scoring && problem.grading;
    const bool ignores_samples = is_graded && is_among("ignore_sample", problem.grading->folders.front().flags);
    for (std::size_t i = 0; i < problem.cases.size(); ++i) {
        auto& result = judgement.cases[i];
        if (!relevance.matters(i)) {
            result.reset();
            continue;
        }
        if (!result) throw Fault(fmt::format("the case {} was not judged", problem.cases[i].name));
        if (result->verdict == Verdict::AC) continue;
        relevance.note_failure(i);
        // A score rests on every case that counts, so a JE on any of them leaves none.
        const bool spoils_score = problem.scoring && result->verdict == Verdict::JE && judgement.verdict != Verdict::JE;
        const bool is_ignored = ignores_samples && problem.cases[i].group == sample_group;
        if ((judgement.deciding_case || is_ignored) && !spoils_score) continue;
        judgement.deciding_case = i;
        judgement.verdict = result->verdict;
        judgement.message = result->message;
    }
    if (is_graded) {
        add_grades(problem, grader, judgement);
    } else if (problem.scoring) {
        add_scores(problem, relevance, judgement);
    }
    return judgement;
}

}  // namespace xorjudge
