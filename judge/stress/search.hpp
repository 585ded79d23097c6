// Stress testing: finds an input that a submission fails on, and shrinks it.
//
// The search tries the saved test cases, then the package's own, and then new inputs (inputs/). DifferentialTester
// judges each input, and the passes in shrink/ make a failing one smaller.
#pragma once

#include <set>

#include "engine/prepare/extra_tests.hpp"
#include "stress/differential_tester.hpp"
#include "stress/inputs/structured_inputs.hpp"

namespace xorjudge::stress {

struct StressSettings {
    Duration time{};  // for the search; shrinking may take as long again
    std::uint64_t seed = 0;
    std::vector<engine::ExtraTest> saved_cases;
    std::optional<engine::ExtraTest> single_input;  // judge only this input, and do not shrink it
    bool looks_for_warnings = false;                // compile a failing submission once more, with more warnings
};

// The user's own programs for a stress test. The generator gets a seed as its only argument.
struct StandaloneProblem {
    Source brute_force;
    Source generator;
    std::optional<Source> validator;
    // Gives the limits, the files for input and output, the graders and the checker. Its test cases are not run.
    Problem rules;
};

// The rules for a solution that belongs to no problem. Throws as apply_overrides() does.
Problem default_stress_rules(const fs::path& solution, const ProblemOverrides& overrides);

// Both throw UsageError if the submission does not compile, and BadInput if the problem has an error.
StressResult stress_test_package(engine::Engine& engine, const Problem& problem, const Source& source,
                                 const StressSettings& settings);
StressResult stress_test_standalone(engine::Engine& engine, const StandaloneProblem& standalone, const Source& source,
                                    const StressSettings& settings);

// The indices of the test cases, with the smallest input first. A small test case is the quickest to fail.
std::vector<std::size_t> order_by_input_size(const std::vector<TestCase>& tests);

// One submission's search for a small counterexample. It owns the tester and the input generator, and the submission
// must outlive it. It runs jobs of its own, so use it from the thread that owns the engine, or from the
// submission's SearchThread.
class StressSearch {
public:
    // Without a package, the problem's one test case has no input, and only gives the generator's command.
    enum class Origin { package, standalone };

    explicit StressSearch(const SubmissionUnderTest& submission, Origin origin = Origin::package);
    // For the problem of a PublicProblem. No step takes one of its secret inputs, which must outlive the search.
    StressSearch(const SubmissionUnderTest& submission, const std::set<Digest>& secret_inputs);

    StressResult run(const StressSettings& settings);
    // Shrinks a test case that the submission has failed. Returns nothing if a TLE does not happen again.
    std::optional<Counterexample> shrink_test_case(const TestCase& test, Counterexample observed, Duration time);

    // Searches only new inputs, and then shrinks for as long again. Both steps know only what without_secrets() leaves
    // of the problem, so a student may be shown the result.
    std::optional<Counterexample> search_without_secrets(Duration time);

    // The next two need this.
    bool can_try_new_inputs() const { return !generator_.is_empty() && tester_.can_answer(); }
    std::optional<Counterexample> search_random_inputs(Duration time, Duration shrink_time);
    // Judges one input, and shrinks it if the submission fails.
    std::optional<Counterexample> try_input(const TestInput& input, Duration shrink_time);
    // Whether the input is one of the secret ones.
    bool is_avoided(const TestInput& input) const;

    DifferentialTester& tester() { return tester_; }
    const InputGenerator& input_generator() const { return generator_; }

private:
    // An input of the random search, and what to say of its origin.
    struct NewInput {
        TestInput input;
        std::string found_on;
    };

    std::optional<NewInput> next_input(std::size_t index, const ShouldCancel& should_cancel) const;
    std::optional<Counterexample> search_test_cases(const std::vector<TestCase>& all, Duration time);
    std::optional<Counterexample> shrink(const TestInput& start, Counterexample observed, Duration time);
    StressResult judge_single_input(const engine::ExtraTest& extra);
    void require_valid_generator() const;
    std::string why_nothing_was_judged() const;
    std::string coverage_warning(std::size_t random_inputs) const;
    TestInput minimize(TestInput start, Verdict verdict, Clock::time_point deadline);

    engine::Engine& engine_;
    const SubmissionUnderTest& submission_;
    Origin origin_;
    bool has_validator_;
    DifferentialTester tester_;
    InputGenerator generator_;
    std::optional<StructuredInputs> structured_;  // only in run(), which may show any test case
    std::uint64_t seed_ = 0;
    const std::set<Digest>* secret_inputs_ = nullptr;
};

}  // namespace xorjudge::stress
