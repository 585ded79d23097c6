// The olympiads' way to score (Problem::scores_by_fractions). Each test case earns a fraction from 0 to 1. A subtask
// combines the fractions of its test cases, and gives that share of its points. A test case may be in many subtasks.
#pragma once

#include "problem/problem.hpp"

namespace xorjudge {

// Turns on this way to score. The problem gets the groups `sample` and `secret`, which need no test cases.
void use_fraction_scoring(Problem& problem);
// Adds a subtask with no test cases yet, and returns its index. Its name should be "secret/NAME".
std::size_t add_subtask(Problem& problem, TestGroup subtask);
// Makes the test case count in the subtask, as well as in those that it is in already.
void add_to_subtask(Problem& problem, TestCase& test, std::size_t subtask);

// Sets the fraction and the score of an accepted result from the number that the checker gave, if it gave one. The
// verdict becomes WA if the number earns nothing. Returns what the checker did wrong, if anything.
std::optional<std::string> apply_fraction(const Problem& problem, const TestCase& test,
                                          const std::optional<std::string>& number, TestResult& result);

// Fills in the scores, `group_results` and `partial_case` of a judgement that has its test cases and its verdict.
void add_fraction_scores(const Problem& problem, Judgement& judgement);

}  // namespace xorjudge
