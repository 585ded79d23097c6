// Makes a judgement from the results of the test cases: which of them count, what each scores, and the verdict. These
// are pure functions, so the judgement does not depend on the order in which the runs finished.
#pragma once

#include "problem/problem.hpp"

namespace xorjudge {

// What a checker wrote to score.txt and score_multiplier.txt. In any protocol, a fraction is a multiplier.
struct ScoreFiles {
    std::optional<std::string> score;
    std::optional<std::string> multiplier;
};

// Scores that differ by less than this are equal.
constexpr double score_precision = 1e-9;

// Rounds a score, so that three test cases of 100/3 make 100.
double round_score(long double score);

// Whether the submission is accepted and, in a scored problem, has all the points.
bool has_full_points(const Problem& problem, const Judgement& judgement);
// Whether `TestResult::score` holds points out of `max_test_score()`, if the problem is scored.
bool has_own_points(const Problem& problem, const TestCase& test);

// The most that the test case can score by itself; infinite in an unbounded group.
double max_test_score(const Problem& problem, const TestCase& test);

// Sets the score of a result that is AC or WA, or turns it into JE where the files break the format's rules.
void apply_score(const Problem& problem, const TestCase& test, const ScoreFiles& files, TestResult& result);

// The groups whose scores add up to the problem's; none if its score is made in another way.
std::vector<std::size_t> subtask_groups(const Problem& problem);

// Tracks which test cases can still affect the judgement, given the failures known so far. A further failure can only
// skip more test cases. It refers to the problem, and has no lock of its own.
class SkipTracker {
public:
    // With `run_all`, a failure rules out only the groups that require its group.
    SkipTracker(const Problem& problem, bool run_all);

    void record_failure(std::size_t case_index);
    bool is_needed(std::size_t case_index) const;
    bool is_passed(std::size_t group) const;

private:
    const Problem& problem_;
    bool run_all_;
    std::vector<std::size_t> first_failure_in_;
    std::vector<bool> blocked_;  // by group: a group that it requires was not passed
    std::vector<bool> skipped_;  // by test case, under legacy grading
};

// `results` must hold every test case that SkipTracker needs. The other results are dropped.
Judgement make_judgement(const Problem& problem, TestResults results, bool run_all, const CustomGrader& grader = {});

}  // namespace xorjudge
