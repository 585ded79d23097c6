#include "contest/model/course/leaderboard.hpp"

#include "contest/model/course/marks.hpp"
#include "contest/model/visibility.hpp"

namespace xorjudge::contest {
namespace {

// A ranking keeps the highest score of a cell's attempts. So only one attempt gets a score, which is the mark.
// `columns` has the index in the scoreboard for each of the state's problems that is shown.
void add_student_attempts(const ContestState& state, const Team& student,
                          const std::map<std::size_t, std::size_t>& columns, ScoreboardInput& input) {
    const std::size_t row = input.teams.size();
    input.teams.push_back(student);
    for (const std::size_t id : student.submissions) {
        const Submission& submission = state.submission(id);
        const ContestProblem* problem = state.find_problem(submission.problem);
        if (problem == nullptr || submission.is_ignored) continue;
        const auto column = columns.find(static_cast<std::size_t>(problem - state.problems.data()));
        if (column == columns.end() || late_percent(student, *problem, submission.time) >= 100) continue;
        input.attempts.push_back(
            {.team = row,
             .problem = column->second,
             .time = state.contest_time(submission.time),
             .outcome = submission.result ? attempt_outcome(*submission.result) : Attempt::Outcome::pending});
    }
    const std::vector<ProblemMark> marks = compute_marks(state, student);
    for (const auto& [index, column] : columns) {
        const ProblemMark& mark = marks[index];
        if (mark.mark == 0) continue;
        input.attempts.push_back({.team = row,
                                  .problem = column,
                                  .time = mark.counted != nullptr ? state.contest_time(mark.counted->time) : Millis(),
                                  .outcome = Attempt::Outcome::score_only,
                                  .score = mark.mark});
    }
}

}  // namespace

ScoreboardInput leaderboard_input(const ContestState& state, bool for_jury, Time now) {
    ScoreboardInput input{.rules = state.rules, .phases = state.phases_at(now), .as_of = now};
    std::map<std::size_t, std::size_t> columns;
    for (std::size_t i = 0; i < state.problems.size(); ++i) {
        if (!can_see_problem(state, for_jury ? jury_viewer() : Viewer{}, state.problems[i], now)) continue;
        columns[i] = input.problems.size();
        input.problems.push_back(state.problems[i]);
        input.problems.back().max_score = full_mark(state.problems[i]);
    }
    if (!for_jury && !state.rules.has_leaderboard) return input;
    for (const auto& [id, student] : state.teams) {
        if (is_ranked(student)) add_student_attempts(state, student, columns, input);
    }
    return input;
}

}  // namespace xorjudge::contest
