// The marks of a course. They follow from the state alone, so a new due time or a rejudging changes them at once.
#pragma once

#include "contest/model/state.hpp"

namespace xorjudge::contest {

// A student who has this many rejected submissions to a problem, and has not solved it, is stuck on it.
constexpr unsigned rejections_when_stuck = 3;

// One student's result on one problem. The pointers are into the state, and may be null.
struct ProblemMark {
    double mark = 0;                      // The teacher's, if there is one, and otherwise `earned`.
    double earned = 0;                    // By the submission that counts, after the late penalty.
    double late_percent = 0;              // Of that submission.
    const Submission* counted = nullptr;  // It has a result.
    const Submission* latest = nullptr;
    unsigned submissions = 0;
    unsigned rejections = 0;
    bool is_solved = false;       // At any time, however late.
    bool is_provisional = false;  // A submission that has no verdict, or has a judging error, may change the mark.

    bool is_stuck() const { return !is_solved && rejections >= rejections_when_stuck; }
};

// An empty record if the log has nothing.
const StudentRecord& student_record(const Team& student, const std::string& problem);
double full_mark(const ContestProblem& problem);
// On a problem for practice, the best submission always counts.
bool counts_last(const Rules& rules, const ContestProblem& problem);
// Rounds to two decimals.
double round_mark(double mark);
// The later of the problem's due time and the student's extension. Nothing for a problem that has no due time.
std::optional<Time> due_time(const Team& student, const ContestProblem& problem);
// The percentage of its points that a submission at this time loses. It loses all of them if the student has given up
// and read the editorial.
double late_percent(const Team& student, const ContestProblem& problem, Time time);

// One for each of the state's problems, in their order.
std::vector<ProblemMark> compute_marks(const ContestState& state, const Team& student);
ProblemMark compute_mark(const ContestState& state, const Team& student, const ContestProblem& problem);

// The names of the sets, in the order of their first problems.
Strings set_names(const ContestState& state);
// The indices of the set's problems. Letter case does not matter in the name. Throws ContestError if there are none.
std::vector<std::size_t> problems_in_set(const ContestState& state, const std::string& name);

}  // namespace xorjudge::contest
