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
double worth_of(const Problem& problem, const Case& test);

// Sets the score of a result that is AC or WA, or turns it into JE where the files break the format's rules.
void apply_score(const Problem& problem, const Case& test, const ScoreFiles& files, CaseResult& result);

// The groups whose scores add up to the problem's; none if its score is made in another way.
std::vector<std::size_t> subtasks_of(const Problem& problem);

// Which cases can still matter, given the failures known so far. More failures only ever rule out more cases.
class Relevance {
public:
    // With `all`, a failure rules out only the groups that require its group.
    Relevance(const Problem& problem, bool all);

    void note_failure(std::size_t case_index);
    bool matters(std::size_t case_index) const;
    // Whether the group is not to be run, for want of one that it requires.
    bool is_blocked(std::size_t group) const { return blocked_[group]; }
    bool is_passed(std::size_t group) const;

private:
    const Problem& problem_;
    bool all_;
    std::size_t first_failure_;
    std::vector<std::size_t> first_failure_in_;
    std::vector<bool> blocked_;
    std::vector<bool> cut_off_;  // by case, under legacy grading
};

// `results` must hold every case that matters. Those that do not are dropped.
Judgement conclude(const Problem& problem, CaseResults results, bool all, const CustomGrader& grader = {});

}  // namespace xorjudge
