// Makes a failing input smaller. Each pass proposes simpler candidates, and the first candidate that still fails
// replaces the input.
#pragma once

#include "stress/inputs/input_generator.hpp"
#include "stress/inputs/tokens.hpp"
#include "stress/search_thread.hpp"

namespace xorjudge::stress {

// The state of a greedy search: it owns the simplest failing input so far. It tries candidates on all cores, but the
// result does not depend on the number of cores. It runs jobs of its own, so do not use it from inside a job.
class Shrinker {
public:
    // Whether the input is valid and fails with the wanted verdict. Many threads call these two at once.
    using FailurePredicate = std::function<bool(const TestInput&, const ShouldCancel&)>;
    using CandidateFactory = std::function<std::optional<TestInput>(std::size_t index)>;

    // With a `thread`, the jobs and the deadline must be that thread's.
    Shrinker(engine::JobGraph& jobs, TestInput start, FailurePredicate still_fails, Clock::time_point deadline,
             SearchThread* thread = nullptr);

    const TestInput& best() const { return best_; }
    bool is_out_of_time() const { return search_clock(thread_) >= deadline_; }

    // Accepts the first of `count` candidates that is simpler than best() and still fails, and returns its index.
    std::optional<std::size_t> try_candidates(std::size_t count, const CandidateFactory& make_candidate);

    // Repeats `round` until it no longer improves best().
    void repeat_until_stable(const std::function<void()>& round);

    // Lowers a number from `value` by binary search. `with_value` must build each candidate from the current best().
    void minimize_number(std::uint64_t value, const std::function<std::optional<TestInput>(std::uint64_t)>& with_value);

private:
    engine::JobGraph& jobs_;
    TestInput best_;
    FailurePredicate still_fails_;
    Clock::time_point deadline_;
    SearchThread* thread_;
    std::size_t steps_ = 0;  // the number of candidates accepted
};

// The passes. The first two edit the text, and need no generator.

// Deletes lines and tokens, and lowers the counts that describe them.
void delete_tokens(Shrinker& shrinker);
// Lowers numbers and letters.
void minimize_values(Shrinker& shrinker);

// Runs the generator again with lower arguments and fewer draws. Does nothing if the input has no recorded choices.
using ReplayChoices = std::function<std::optional<TestInput>(const TestCase& base_case, const ChoiceSequence&)>;
void shrink_choices(Shrinker& shrinker, const ReplayChoices& replay);

}  // namespace xorjudge::stress
