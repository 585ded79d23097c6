// Greedy shrinking: passes propose simpler inputs, and the first that still fails becomes the one to beat. Proposals
// are tried on all cores, but which one is taken does not depend on their number.
#pragma once

#include "engine/job_graph.hpp"
#include "problem/problem.hpp"
#include "sandbox/run.hpp"
#include "stress/inputs/choice_sequence.hpp"

namespace xorjudge::stress {

struct TestInput {
    std::string text;
    const TestCase* base_case = nullptr;  // whose settings it has, and whose generator the recording is for
    std::optional<ChoiceSequence> choices;
    bool is_generated = false;  // and not changed since
};

class Shrinker {
public:
    // Whether the input is valid and fails in the way wanted. Called from many threads.
    using FailurePredicate = std::function<bool(const TestInput&, const sandbox::ShouldCancel&)>;
    using CandidateFactory = std::function<std::optional<TestInput>(std::size_t index)>;

    Shrinker(engine::JobGraph& jobs, TestInput start, FailurePredicate still_fails, Clock::time_point deadline);

    const TestInput& best() const { return best_; }
    bool is_out_of_time() const { return Clock::now() >= deadline_; }

    // Takes the first of `count` proposals that is simpler than the best and fails, and returns its index.
    std::optional<std::size_t> try_candidates(std::size_t count, const CandidateFactory& make_candidate);

    // Repeats `round` until it brings nothing.
    void repeat_until_stable(const std::function<void()>& round);

    // Lowers some quantity from `value`, as far as bisection finds. `with` is asked afresh after each success.
    void minimize_number(std::uint64_t value, const std::function<std::optional<TestInput>(std::uint64_t)>& with_value);

private:
    engine::JobGraph& jobs_;
    TestInput best_;
    FailurePredicate still_fails_;
    Clock::time_point deadline_;
    std::size_t steps_ = 0;
};

// Cuts lines and tokens together with the counts that announce them. Needs no generator.
void delete_tokens(Shrinker& shrinker);
// Lowers numbers and letters.
void minimize_values(Shrinker& shrinker);

// Replays ever smaller recordings of the generator's arguments and draws. Does nothing without a recording.
using ReplayChoices = std::function<std::optional<TestInput>(const TestCase& base_case, const ChoiceSequence&)>;
void shrink_choices(Shrinker& shrinker, const ReplayChoices& replay);

}  // namespace xorjudge::stress
