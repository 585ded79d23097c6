// From cases to a judgement: which cases count, what each scores, and the verdict. Pure rules, so the result does not
// depend on the order in which cases happened to finish.
#pragma once

#include "problem/problem.hpp"

namespace xorjudge {

// What a checker wrote to score.txt and score_multiplier.txt.
struct ScoreFiles {
    std::optional<std::string> score;
    std::optional<std::string> multiplier;
};

// The most that the case can score by itself; infinite in an unbounded group.
double max_test_score(const Problem& problem, const TestCase& test);

// Sets the score of a result that is AC or WA, or turns it into JE where the files break the format's rules.
void apply_score(const Problem& problem, const TestCase& test, const ScoreFiles& files, TestResult& result);

// The groups whose scores add up to the problem's; none if its score is made in another way.
std::vector<std::size_t> subtask_groups(const Problem& problem);

// Which cases can still matter, given the failures known so far. More failures only ever rule out more cases.
class SkipTracker {
public:
    // With `all`, a failure rules out only the groups that require its group.
    SkipTracker(const Problem& problem, bool run_all);

    void record_failure(std::size_t case_index);
    bool is_needed(std::size_t case_index) const;
    // Whether the group is not to be run, for want of one that it requires.
    bool is_blocked(std::size_t group) const { return blocked_[group]; }
    bool is_passed(std::size_t group) const;

private:
    const Problem& problem_;
    bool run_all_;
    std::size_t first_failure_;
    std::vector<std::size_t> first_failure_in_;
    std::vector<bool> blocked_;
    std::vector<bool> skipped_;  // by case, under legacy grading
};

// `results` must hold every case that matters. Those that do not are dropped.
Judgement make_judgement(const Problem& problem, TestResults results, bool run_all, const CustomGrader& grader = {});

}  // namespace xorjudge
