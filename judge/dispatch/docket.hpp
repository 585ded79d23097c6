// Where a panel's jobs come from, and where its reports go: the server's own office, or a worker's line to it.
#pragma once

#include "dispatch/job.hpp"

namespace xorjudge::contest {

class Docket {
public:
    virtual ~Docket() = default;

    // Does not wait.
    virtual std::optional<Job> take() = 0;
    // If it throws a Fault, it is called again a little later.
    virtual void hand_in(const Ticket& ticket, const Report& report) = 0;
    // Returns a count that rises when there may be something to do: once it is not `seen`, or after `patience`.
    virtual std::size_t await_activity(std::size_t seen, Duration patience) = 0;

    // While it is, no job is taken; and once none is in hand, reload() has the engine to itself.
    virtual bool is_reload_wanted() const = 0;
    virtual void reload() = 0;
    // From inside a job, at the start and after each reload.
    virtual void warm_up() {}
};

}  // namespace xorjudge::contest
