// Tries a submission on inputs that are not the package's: a reference solution gives the answer, and the problem's own
// checker or interactor decides.
#pragma once

#include <atomic>
#include <unordered_map>

#include "engine/run/test_run.hpp"
#include "stress/results.hpp"
#include "stress/shrink/shrinker.hpp"

namespace xorjudge::stress {

// A submission that compiled, and the problem that it is for.
struct SubmissionUnderTest {
    const engine::PreparedProblem& prepared;
    Duration time_limit;
    const Source& source;
    const toolchain::Program& program;
};

// Safe to use from many threads. Throws BadInput where the problem is at fault: on a valid input its reference crashes,
// or its checker does.
class DifferentialTester {
public:
    DifferentialTester(engine::Engine& engine, const SubmissionUnderTest& submission);

    // Whether there is a way to answer an input that is new.
    bool can_answer() const;
    const std::optional<toolchain::Program>& reference() const { return reference_; }
    bool is_valid(const TestInput& test_input) const;

    // AC also where the input turns out invalid, the reference is too slow for it, or the run was abandoned. An input
    // is run once for each time limit, unless it fails and `seen` is there to be told how.
    Verdict judge_input(const TestInput& test_input, Duration time, const sandbox::ShouldCancel& should_cancel,
                        Counterexample* failure = nullptr);
    // With the case's answer, or nothing if the reference is too slow.
    std::optional<TestCase> with_reference_answer(const TestInput& test_input,
                                                  const sandbox::ShouldCancel& should_cancel = {}) const;

    // Judges the case as `judge run` would, and keeps what the submission said. Not from inside a job.
    std::optional<Counterexample> confirm(const TestCase& test) const;
    // Throws if another of the package's accepted solutions fails too, for then the student is not to blame.
    void cross_check(const TestCase& test) const;

    [[noreturn]] void throw_checker_error(const TestResult& result, const TestCase& test) const;

    std::size_t inputs_tried() const { return inputs_tried_; }
    std::size_t reference_timeouts() const { return reference_timeouts_; }
    void count_input() { ++inputs_tried_; }

private:
    [[noreturn]] void throw_problem_error(const fs::path& file, const std::string& what, const TestCase& test) const;
    std::vector<TranscriptLine> record_transcript(const TestCase& test) const;

    engine::Engine& engine_;
    const SubmissionUnderTest& submission_;
    const Problem& problem_;
    std::vector<Source> references_;
    std::optional<toolchain::Program> reference_;
    std::mutex mutex_;
    std::unordered_map<Digest, Verdict> cached_verdicts_;
    std::atomic<std::size_t> inputs_tried_ = 0;
    mutable std::atomic<std::size_t> reference_timeouts_ = 0;
};

}  // namespace xorjudge::stress
