// Explains a failed submission within a few seconds: with a small failing input, the line and cause of a crash, or an
// estimate of the time complexity.
#pragma once

#include "engine/run/judging.hpp"
#include "stress/differential_tester.hpp"

namespace xorjudge::stress {

// Returns nothing for AC, CE and JE.
std::optional<Explanation> explain_failure(engine::Engine& engine, const engine::JudgedSubmission& judged);
// Only looks for the cause of a crash, and tries no other input. Returns nothing for any other verdict.
std::optional<Explanation> explain_crash(engine::Engine& engine, const engine::JudgedSubmission& judged);

// Runs a build with sanitizers on the test case, and sets the crash or the note. The language must have sanitizers.
void find_crash(const SubmissionUnderTest& submission, const TestCase& test, Explanation& explanation);
// The same with a build that the caller has made.
std::optional<engine::CrashCause> run_sanitized(const SubmissionUnderTest& submission, toolchain::Program program,
                                                const TestCase& test);
// For a Python program that runs out of time or memory on a tiny input: the line of an endless recursion.
std::optional<engine::CrashCause> find_deep_recursion(const SubmissionUnderTest& submission, const TestCase& test);
// If a program runs out of time or memory on an input this small, the size of the input is not the reason.
bool is_tiny(const TestCase& test);

// Doubles the size until a run times out, and then measures a few sizes between the last two.
std::vector<TimingSample> sample_timings(const std::function<std::optional<TimingSample>(std::uint64_t size)>& time_at);

// Names a complexity class only if at least three runs take clearly longer than start-up, and all of them fit it.
ComplexityEstimate fit_complexity(std::vector<TimingSample> timings);

}  // namespace xorjudge::stress
