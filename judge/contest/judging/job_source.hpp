// Where a panel's jobs come from, and where its reports go: the server's own office, or a worker's line to it.
#pragma once

#include "contest/judging/job.hpp"

namespace xorjudge::contest {

// Safe to use from many threads.
class JobSource {
public:
    virtual ~JobSource() = default;

    // Does not wait. Without a free core, the job would share one with the long jobs in hand.
    virtual std::optional<Job> take(bool has_free_core) = 0;
    // If it throws a Fault, it is called again a little later.
    virtual void report_result(const Job& job, const JudgeReport& report) = 0;
    // Returns a count that rises when there may be something to do: once it is not `seen`, or after `patience`.
    virtual std::size_t wait_for_activity(std::size_t seen, Duration timeout) = 0;

    // Does what is due of reloading the problems, repairing the cache and trimming it, while judging goes on. One
    // thread calls it many times a second, and only that thread uses the engine's job graph.
    virtual void maintain() = 0;
};

}  // namespace xorjudge::contest
