// The scoreboard. It is a pure function of a ScoreboardInput, which holds only what one viewer may know (see
// visibility.hpp). The contest's Ranking decides the scores and the order.
#pragma once

#include <functional>

#include "contest/model/entities.hpp"
#include "contest/model/rules.hpp"

namespace xorjudge::contest {

// A submission, as far as the scoreboard needs it.
struct Attempt {
    // `score_only` is not a submission. It carries a student's mark in a course.
    enum class Outcome { pending, solved, penalised, no_penalty, score_only };

    std::size_t team = 0;     // An index into ScoreboardInput::teams.
    std::size_t problem = 0;  // An index into ScoreboardInput::problems.
    Millis time{};            // Since the start.
    Outcome outcome = Outcome::pending;
    double score = 0;
    SubtaskScores subtasks;       // Empty unless the score is their sum.
    std::string subtasks_digest;  // Subtasks add up only among attempts that have the same digest.
};

struct ScoreboardInput {
    Rules rules;
    Phases phases;
    Time as_of{};
    std::vector<ContestProblem> problems;
    std::vector<TeamInfo> teams;
    std::vector<Attempt> attempts;  // In the order of arrival.
};

// One team's result on one problem.
struct ScoreboardCell {
    unsigned judged = 0;
    unsigned attempts = 0;  // The judged attempts, except rejections that cost no penalty, such as compile errors.
    unsigned pending = 0;
    bool solved = false;
    bool is_first = false;  // Guests aside, the team solved the problem first, and no earlier attempt is still pending.
    double score = 0;
    Minutes time{};  // When the score last rose.

    bool operator==(const ScoreboardCell&) const = default;
};

struct ScoreboardRow {
    std::size_t team = 0;  // An index into ScoreboardInput::teams.
    std::size_t rank = 0;
    std::vector<ScoreboardCell> cells;
    double score = 0;
    Millis penalty{};
    Minutes last_improvement{};
    std::vector<std::pair<Minutes, double>> gains;  // Each rise of the score, for the chart.
};

// Returns the rows from the top. Teams that tie share a rank, and are listed by name, with "Team 2"
// before "Team 10".
std::vector<ScoreboardRow> rank_teams(const ScoreboardInput& input);
// The rows of some of the teams, ranked among themselves. `rows` is the result of rank_teams().
std::vector<ScoreboardRow> rank_among(const ScoreboardInput& input, const std::vector<ScoreboardRow>& rows,
                                      const std::function<bool(const TeamInfo&)>& is_included);

// Makes every attempt since the freeze pending, even if the scoreboard has been thawed.
ScoreboardInput with_frozen_attempts(ScoreboardInput input);

// One step of the resolver: the lowest team that has a frozen cell reveals the first such cell, and its row moves.
struct ResolverStep {
    std::size_t problem = 0;
    std::size_t from = 0;  // The row's index before the step.
    std::size_t to = 0;
    ScoreboardRow after;  // Its rank is not updated.
};
// The steps that lead from the frozen scoreboard to the final one.
std::vector<ResolverStep> resolver_steps(const ScoreboardInput& input);

// Rounds away the error of floating-point sums, so that 0.1 + 0.2 ties with 0.3.
double round_score(double score);
// Raises each score in `best` to that in `scores`, and returns the rounded sum of `best`.
double add_best_subtasks(SubtaskScores& best, const SubtaskScores& scores);

}  // namespace xorjudge::contest
