// Analysis takes a closer look at a submission than a verdict does. Stress testing finds an input that it fails on and
// shrinks it (see stress/shrink/shrinker.hpp); stress/explain/explain.hpp says why a judged submission failed.
#pragma once

#include "stress/differential_tester.hpp"
#include "stress/inputs/input_generator.hpp"
#include "engine/prepare/extra_tests.hpp"

namespace xorjudge {

struct StressPlan {
    Duration time{};  // for the search, and as much again at most for shrinking
    std::uint64_t seed = 0;
    std::vector<ExtraCase> saved;
    std::optional<ExtraCase> only;  // judge this input and no other, and do not shrink it
};

// Both throw UsageError if the submission does not compile, and BadInput if the problem is at fault.
StressResult stress_package(Engine& engine, const Problem& problem, const Source& source, const StressPlan& plan);

// A problem that has no package. The generator gets a seed as its one argument.
struct LooseProblem {
    Source brute_force;
    Source generator;
    std::optional<Source> validator;
    std::optional<Source> checker;
    Duration time_limit{};
    Words checker_arguments;
};
StressResult stress_against(Engine& engine, const LooseProblem& loose, const Source& source, const StressPlan& plan);

class Stress {
public:
    Stress(Engine& engine, const Subject& subject, std::vector<Program> generators, bool has_package);

    StressResult search(const StressPlan& plan);
    // From a case that the submission was seen to fail.
    std::optional<Counterexample> shrink_case(const Case& test, Counterexample seen, Duration time);

    Bench& bench() { return bench_; }
    const Supply& supply() const { return supply_; }

private:
    std::optional<Counterexample> try_cases(const std::vector<Case>& all, Duration time);
    std::optional<Counterexample> try_fresh(Duration time);
    std::optional<Counterexample> shrink(const Specimen& start, Counterexample seen, Duration time);
    StressResult try_only(const ExtraCase& extra);
    std::string doubt_after(std::size_t fresh_tries) const;
    Specimen simplest(Specimen start, Verdict verdict, Clock::time_point deadline);

    Engine& engine_;
    const Subject& subject_;
    bool has_package_;
    Bench bench_;
    Supply supply_;
    std::uint64_t seed_ = 0;
};

}  // namespace xorjudge
