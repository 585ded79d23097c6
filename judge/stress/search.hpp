// Analysis takes a closer look at a submission than a verdict does. Stress testing finds an input that it fails on and
// shrinks it (see stress/shrink/shrinker.hpp); stress/explain/explain.hpp says why a judged submission failed.
#pragma once

#include "engine/prepare/extra_tests.hpp"
#include "stress/differential_tester.hpp"
#include "stress/inputs/input_generator.hpp"

namespace xorjudge::stress {

struct StressSettings {
    Duration time{};  // for the search, and as much again at most for shrinking
    std::uint64_t seed = 0;
    std::vector<engine::ExtraTest> saved_cases;
    std::optional<engine::ExtraTest> single_input;  // judge this input and no other, and do not shrink it
};

// Both throw UsageError if the submission does not compile, and BadInput if the problem is at fault.
StressResult stress_test_package(engine::Engine& engine, const Problem& problem, const Source& source,
                                 const StressSettings& settings);

// A problem that has no package. The generator gets a seed as its one argument.
struct StandaloneProblem {
    Source brute_force;
    Source generator;
    std::optional<Source> validator;
    std::optional<Source> checker;
    Duration time_limit{};
    Strings checker_arguments;
};
StressResult stress_test_standalone(engine::Engine& engine, const StandaloneProblem& standalone, const Source& source,
                                    const StressSettings& settings);

class StressSearch {
public:
    StressSearch(engine::Engine& engine, const SubmissionUnderTest& submission,
                 std::vector<toolchain::Program> generators, bool has_package);

    StressResult run(const StressSettings& settings);
    // From a case that the submission was seen to fail.
    std::optional<Counterexample> shrink_test_case(const TestCase& test, Counterexample observed, Duration time);

    DifferentialTester& tester() { return tester_; }
    const InputGenerator& input_generator() const { return input_generator_; }

private:
    std::optional<Counterexample> search_test_cases(const std::vector<TestCase>& all, Duration time);
    std::optional<Counterexample> search_random_inputs(Duration time);
    std::optional<Counterexample> shrink(const TestInput& start, Counterexample observed, Duration time);
    StressResult judge_single_input(const engine::ExtraTest& extra);
    std::string coverage_warning(std::size_t random_inputs) const;
    TestInput minimize(TestInput start, Verdict verdict, Clock::time_point deadline);

    engine::Engine& engine_;
    const SubmissionUnderTest& submission_;
    bool has_package_;
    DifferentialTester tester_;
    InputGenerator input_generator_;
    std::uint64_t seed_ = 0;
};

}  // namespace xorjudge::stress
