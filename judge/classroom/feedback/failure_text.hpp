// What a student reads about a failure. Of a secret test case it shows nothing that the program or the checker printed,
// since a program can copy its input to either stream.
#pragma once

#include "problem/problem.hpp"
#include "stress/results.hpp"

namespace xorjudge::classroom {

// How much feedback shows. Each level has what the one before it has.
enum class FeedbackLevel {
    none,
    samples,  // a failed test case that is public, in full; of a secret one, the verdict and the lines of a crash
    counterexamples,  // also a small new input that the program fails
    tests,            // a failed secret test case too, so that no new input is needed
};

// The first test case that a program has failed.
struct FailedTest {
    std::size_t test = 0;  // in Problem::cases
    Verdict verdict = Verdict::WA;
};

// Nothing for AC, CE and JE.
std::optional<FailedTest> find_failure(const Judgement& judgement);
bool is_shown(const TestCase& test, FeedbackLevel level);

// "wrong answer"
const char* verdict_name(Verdict verdict);

// `sources` are the student's files. Empty for a full AC and for JE.
std::string judgement_feedback(const Problem& problem, const Judgement& judgement, const Files& sources,
                               FeedbackLevel level);
std::string counterexample_feedback(const Problem& problem, const stress::Counterexample& found);

}  // namespace xorjudge::classroom
