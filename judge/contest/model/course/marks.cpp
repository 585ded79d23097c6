#include "contest/model/course/marks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/case_folding.hpp"
#include "contest/model/error.hpp"

namespace xorjudge::contest {
namespace {

constexpr double default_full_mark = 100;

// Works out one ProblemMark from the student's submissions to the problem. Its arguments must outlive it.
class MarkBuilder {
public:
    MarkBuilder(const Rules& rules, const Team& student, const ContestProblem& problem)
        : counts_last_(counts_last(rules, problem)), student_(student), problem_(problem) {}

    // The submissions come in the order of time.
    void add(const Submission& submission) {
        if (submission.is_ignored) return;
        ++result_.submissions;
        result_.latest = &submission;
        const double late = late_percent(student_, problem_, submission.time);
        if (!submission.result || submission.result->verdict == Verdict::JE) {
            has_unjudged_ = has_unjudged_ || late < 100;
            return;
        }
        const JudgingResult& judged = *submission.result;
        const bool solves = judged.verdict == Verdict::AC && !judged.is_partial;
        result_.is_solved = result_.is_solved || solves;
        if (!solves) ++result_.rejections;
        const double share = judged.score / problem_.max_score.value_or(default_full_mark);
        const double points = judged.score > 0 ? share * full_mark(problem_) : 0;
        const double earned = round_mark(points * (100 - late) / 100);
        if (!replaces_counted(earned, late)) return;
        result_.counted = &submission;
        result_.earned = earned;
        result_.late_percent = late;
        if (counts_last_ && late < 100) has_unjudged_ = false;
    }

    ProblemMark finish() const {
        const std::optional<double> overridden = student_record(student_, problem_.id).overridden_mark;
        const bool can_change = counts_last_ || !problem_.max_score || result_.earned < round_mark(full_mark(problem_));
        ProblemMark finished = result_;
        finished.mark = overridden.value_or(result_.earned);
        finished.is_provisional = has_unjudged_ && can_change && !overridden;
        return finished;
    }

private:
    // Work that is too late to earn anything is practice, and never replaces work that was in time.
    bool replaces_counted(double earned, double late) const {
        if (result_.counted == nullptr) return true;
        if (late >= 100) return result_.late_percent >= 100;
        return counts_last_ || earned > result_.earned || result_.earned == 0;
    }

    bool counts_last_;
    const Team& student_;
    const ContestProblem& problem_;
    ProblemMark result_;
    bool has_unjudged_ = false;
};

}  // namespace

const StudentRecord& student_record(const Team& student, const std::string& problem) {
    static const StudentRecord empty;
    const auto found = student.records.find(problem);
    return found != student.records.end() ? found->second : empty;
}

double full_mark(const ContestProblem& problem) {
    return problem.assignment.points.value_or(problem.max_score.value_or(default_full_mark));
}

bool counts_last(const Rules& rules, const ContestProblem& problem) {
    return rules.counts_last_submission && problem.assignment.due;
}

double round_mark(double mark) {
    return std::round(mark * 100) / 100;
}

std::optional<Time> due_time(const Team& student, const ContestProblem& problem) {
    if (!problem.assignment.due) return std::nullopt;
    return std::max(problem.assignment.due, student_record(student, problem.id).extended_due);
}

double late_percent(const Team& student, const ContestProblem& problem, Time time) {
    if (student_record(student, problem.id).is_after_giving_up(time)) return 100;
    const std::optional<Time> due = due_time(student, problem);
    if (!due || time <= *due) return 0;
    return classroom::penalty_percent(problem.assignment.late_penalty, std::chrono::ceil<Minutes>(time - *due));
}

std::vector<ProblemMark> compute_marks(const ContestState& state, const Team& student) {
    std::vector<MarkBuilder> builders;
    builders.reserve(state.problems.size());
    for (const ContestProblem& problem : state.problems) builders.emplace_back(state.rules, student, problem);
    for (const std::size_t id : student.submissions) {
        const Submission& submission = state.submission(id);
        if (const ContestProblem* problem = state.find_problem(submission.problem))
            builders[static_cast<std::size_t>(problem - state.problems.data())].add(submission);
    }
    std::vector<ProblemMark> marks(builders.size());
    std::ranges::transform(builders, marks.begin(), &MarkBuilder::finish);
    return marks;
}

ProblemMark compute_mark(const ContestState& state, const Team& student, const ContestProblem& problem) {
    MarkBuilder builder(state.rules, student, problem);
    for (const std::size_t id : student.submissions) {
        if (state.submission(id).problem == problem.id) builder.add(state.submission(id));
    }
    return builder.finish();
}

Strings set_names(const ContestState& state) {
    Strings names;
    for (const ContestProblem& problem : state.problems) {
        if (!is_one_of(problem.assignment.set, names)) names.push_back(problem.assignment.set);
    }
    return names;
}

std::vector<std::size_t> problems_in_set(const ContestState& state, const std::string& name) {
    const std::string wanted = fold_case_and_accents(join(split_words(name), " "));
    std::vector<std::size_t> indices;
    for (std::size_t i = 0; i < state.problems.size(); ++i) {
        if (fold_case_and_accents(state.problems[i].assignment.set) == wanted) indices.push_back(i);
    }
    if (!indices.empty()) return indices;
    throw ContestError(ErrorKind::not_found, fmt::format("there is no set '{}'; {}", truncate_text(name, 60),
                                                         did_you_mean(name, set_names(state))));
}

}  // namespace xorjudge::contest
