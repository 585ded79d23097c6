// The parts of a submission's score. IOI rules keep each team's best score on each part.
#pragma once

#include "base/json.hpp"
#include "problem/problem.hpp"

namespace xorjudge::contest {

// A submission's result on one subtask. A team may see all of it, if the contest shows scores.
struct SubtaskResult {
    std::string name;
    double score = 0;
    std::optional<double> max_score;
    // The rest is given only in olympiad tasks, whose checkers write a message for the contestant.
    std::optional<Verdict> verdict;
    bool is_partial = false;  // The verdict is AC, with a part of the points.
    std::string message;
};

// In the problem's order. Where the outputs of an output-only task add up, each output is a subtask, so that a team
// can improve them one at a time. Empty if the score is not the sum of such parts.
std::vector<SubtaskResult> subtask_results(const Problem& problem, const Judgement& judgement);

Json subtask_result_to_json(const SubtaskResult& result);

}  // namespace xorjudge::contest
