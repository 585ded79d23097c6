// Judges a submission on new inputs. A reference solution produces the answer, and the problem's own checker or
// interactor gives the verdict.
#pragma once

#include <unordered_map>

#include "engine/run/test_run.hpp"
#include "problem/time_limit.hpp"
#include "stress/inputs/input_generator.hpp"
#include "stress/results.hpp"
#include "stress/search_thread.hpp"

namespace xorjudge::stress {

// A compiled submission, with all that is needed to run it. It owns nothing. Any thread may use it, unless it names
// a thread.
struct SubmissionUnderTest {
    engine::Engine& engine;
    const engine::PreparedProblem& prepared;
    Duration time_limit;
    const Source& source;
    const toolchain::Program& program;
    // If set, the reference solution is run on this problem, whose rules for it differ.
    const engine::PreparedProblem* prepared_for_reference = nullptr;
    // If set, this program answers new inputs, and none of the package's solutions is built.
    const toolchain::Program* reference = nullptr;
    // If set, everything runs on this thread, and the engine's job graph is not used.
    SearchThread* thread = nullptr;
    // The jury's brute force may time out or crash on a large input. Only a wrong answer counts against it.
    bool is_jury_brute_force = false;

    engine::JobGraph& jobs() const { return thread != nullptr ? thread->jobs() : engine.jobs; }
    Clock::time_point now() const { return search_clock(thread); }
    void wait_turn() const {
        if (thread != nullptr) thread->wait_turn();
    }
    const engine::PreparedProblem& for_reference() const {
        return prepared_for_reference != nullptr ? *prepared_for_reference : prepared;
    }
    // The problem's limit. A run is stopped a little after it, so that a time close to the limit can be measured.
    engine::TimeLimit full_time() const { return {time_limit, kill_time_for(time_limit)}; }
    // Judges one run. The result is a counterexample only if its verdict is not AC.
    Counterexample run(const TestCase& test, const engine::TimeLimit& time, const ShouldCancel& cancel = {}) const;
    // Runs it with the interactor once more, and records the start of what they write to each other.
    std::vector<TranscriptLine> record_transcript(const TestCase& test) const;
};

// The start of every message from DifferentialTester::throw_problem_error().
constexpr std::string_view problem_error_prefix = "this is an error in the problem, not in your submission: ";

// Compares one submission with the problem's reference solution. It owns the built reference and a table of earlier
// verdicts. Many threads may use it at once, except for confirm() and cross_check(), which run jobs of their own.
// It throws BadInput if the reference solution or the checker fails on a valid input.
class DifferentialTester {
public:
    explicit DifferentialTester(const SubmissionUnderTest& submission);

    // Whether the problem has a way to produce the answer to a new input.
    bool can_answer() const;
    bool is_valid(const TestInput& input) const;

    // Also returns AC if the input is invalid, the reference is too slow for it, or the run was cancelled. A repeated
    // input is not run again, unless it fails and the caller wants the details in `failure`.
    Verdict judge_input(const TestInput& input, Duration time, const ShouldCancel& should_cancel,
                        Counterexample* failure = nullptr);
    // Makes a test case with its answer. Returns nothing if the reference solution is too slow.
    std::optional<TestCase> with_reference_answer(const TestInput& input, const ShouldCancel& should_cancel = {}) const;

    // Whether the checker accepts the reference solution's own output. If not, the input is probably invalid.
    bool accepts_reference(const TestInput& input, const ShouldCancel& should_cancel) const;

    // Judges the test case as `judge run` would. Returns nothing if the submission passes it.
    std::optional<Counterexample> confirm(const TestCase& test) const;
    // Throws if one of the package's accepted solutions fails the test case too, because then the problem is wrong.
    void cross_check(const TestCase& test) const;

    [[noreturn]] void throw_checker_error(const TestResult& result, const TestCase& test) const;
    [[noreturn]] static void throw_problem_error(const fs::path& file, const std::string& what, const TestCase& test);

    std::size_t inputs_tried() const { return inputs_tried_; }
    std::size_t reference_timeouts() const { return reference_timeouts_; }
    std::size_t inputs_too_large() const { return inputs_too_large_; }  // for the jury's brute force
    std::size_t partly_right_inputs() const { return partly_right_inputs_; }
    void count_input(const TestResult& result);

private:
    const fs::path& reference_path() const { return references_.empty() ? problem_.folder : references_.front().path; }

    engine::Engine& engine_;
    const SubmissionUnderTest& submission_;
    const Problem& problem_;
    std::vector<Source> references_;               // all accepted solutions that can run here
    std::optional<toolchain::Program> reference_;  // the first of those, if answers are needed
    std::mutex mutex_;                             // guards cached_verdicts_
    std::unordered_map<Digest, Verdict> cached_verdicts_;
    std::atomic<std::size_t> inputs_tried_ = 0;
    std::atomic<std::size_t> inputs_too_large_ = 0;
    std::atomic<std::size_t> partly_right_inputs_ = 0;
    mutable std::atomic<std::size_t> reference_timeouts_ = 0;
};

}  // namespace xorjudge::stress
