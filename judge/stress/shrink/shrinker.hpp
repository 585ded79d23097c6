// Greedy shrinking: passes propose simpler inputs, and the first that still fails becomes the one to beat. Proposals
// are tried on all cores, but which one is taken does not depend on their number.
#pragma once

#include "stress/inputs/choice_sequence.hpp"
#include "engine/job_graph.hpp"
#include "problem/problem.hpp"
#include "sandbox/run.hpp"

namespace xorjudge {

struct Specimen {
    std::string input;
    const Case* like = nullptr;  // whose settings it has, and whose generator the recording is for
    std::optional<Recording> recording;
    bool is_generated = false;  // and not changed since
};

class Shrinking {
public:
    // Whether the input is valid and fails in the way wanted. Called from many threads.
    using Fails = std::function<bool(const Specimen&, const Abandon&)>;
    using Proposal = std::function<std::optional<Specimen>(std::size_t index)>;

    Shrinking(JobGraph& jobs, Specimen start, Fails fails, Clock::time_point deadline);

    const Specimen& best() const { return best_; }
    bool is_over() const { return Clock::now() >= deadline_; }

    // Takes the first of `count` proposals that is simpler than the best and fails, and returns its index.
    std::optional<std::size_t> take_first(std::size_t count, const Proposal& propose);

    // Repeats `round` until it brings nothing.
    void until_stuck(const std::function<void()>& round);

    // Lowers some quantity from `value`, as far as bisection finds. `with` is asked afresh after each success.
    void lower(std::uint64_t value, const std::function<std::optional<Specimen>(std::uint64_t)>& with);

private:
    JobGraph& jobs_;
    Specimen best_;
    Fails fails_;
    Clock::time_point deadline_;
    std::size_t steps_ = 0;
};

// Cuts lines and tokens together with the counts that announce them. Needs no generator.
void cut_text(Shrinking& shrinking);
// Lowers numbers and letters.
void lower_text(Shrinking& shrinking);

// Replays ever smaller recordings of the generator's arguments and draws. Does nothing without a recording.
using Replay = std::function<std::optional<Specimen>(const Case& like, const Recording&)>;
void shrink_draws(Shrinking& shrinking, const Replay& replay);

}  // namespace xorjudge
