#include "classroom/grades.hpp"

#include <algorithm>
#include <tuple>

namespace xorjudge::classroom {
namespace {

bool minimizes(const Problem& problem) {
    return problem.legacy_grading && problem.legacy_grading->minimizes;
}

// Of a student's programs, the one with the highest key is the last. Work that is too late for any points is passed
// over.
auto order_of_submission(const Grade& grade) {
    const Timing& timing = grade.timing;
    return std::tuple(timing.penalty_percent < 100, grade.role == ProgramRole::main, timing.submitted, timing.is_late);
}

}  // namespace

std::optional<double> GradedProblem::points(const Grade& grade) const {
    if (!grade.score) return std::nullopt;
    const double weighted = weight ? *weight * *grade.score / max_score.value() : *grade.score;
    const double penalty = grade.timing.penalty_percent;
    return penalty == 0 ? weighted : weighted * (100 - penalty) / 100;
}

double Gradebook::total_score(std::size_t student) const {
    double total = 0;
    for (std::size_t p = 0; p < problems.size(); ++p) {
        if (const auto& grade = grades[student][p]) total += problems[p].points(*grade).value_or(0);
    }
    return total;
}

std::optional<double> Gradebook::max_total() const {
    double total = 0;
    for (const GradedProblem& problem : problems) {
        if (!problem.max_points()) return std::nullopt;
        total += *problem.max_points();
    }
    return total;
}

bool Gradebook::is_fully_scored(std::size_t student) const {
    return std::ranges::none_of(grades[student], [](const auto& grade) { return grade && !grade->score; });
}

std::size_t Gradebook::count_without_score() const {
    std::ptrdiff_t count = 0;
    for (const auto& row : grades)
        count += std::ranges::count_if(row, [](const auto& grade) { return grade && !grade->score; });
    return static_cast<std::size_t>(count);
}

std::optional<double> highest_score(const Problem& problem) {
    if (minimizes(problem)) return std::nullopt;
    return problem.is_scored ? problem.groups[secret_group].max_score : full_score;
}

// A program that has no score may still be the best, so only a perfect one replaces it. A helper program must score
// more than the main program to replace it.
void keep_better_grade(std::optional<Grade>& kept, Grade grade, const Problem& problem, bool counts_last) {
    const auto max_score = problem.groups[secret_group].max_score;
    const auto rank = [&](const Grade& ranked) {
        const bool is_full = problem.is_scored && !minimizes(problem) ? max_score && ranked.score >= max_score
                                                                      : ranked.verdict == Verdict::AC;
        const bool is_perfect = is_full && ranked.timing.penalty_percent == 0;
        const double score = ranked.score.value_or(0) * (100 - ranked.timing.penalty_percent);
        const bool may_be_best = !ranked.score && ranked.role != ProgramRole::incomplete;
        return std::tuple(is_perfect, may_be_best, minimizes(problem) ? -score : score, ranked.role, ranked.passed,
                          ranked.verdict != Verdict::CE, !ranked.timing.is_late);
    };
    if (!kept) {
        kept = std::move(grade);
        return;
    }
    auto others = std::exchange(kept->other_files, {});
    const bool is_decided_by_time = counts_last && order_of_submission(grade) != order_of_submission(*kept);
    const bool is_worse =
        is_decided_by_time ? order_of_submission(grade) < order_of_submission(*kept) : rank(grade) < rank(*kept);
    if (!is_worse) std::swap(grade, *kept);
    // The variants of a program all start from one file.
    if (std::ranges::count(others, grade.file) == 0) others.push_back(grade.file);
    std::erase(others, kept->file);
    kept->other_files = std::move(others);
}

}  // namespace xorjudge::classroom
