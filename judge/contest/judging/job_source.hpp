// Where a JudgePool gets its jobs and sends its reports: the server's own queue, or a worker's connection to the
// server.
#pragma once

#include <functional>

#include "contest/judging/explanation_job.hpp"
#include "contest/judging/job.hpp"

namespace xorjudge::contest {

// The interface through which a JudgePool gets jobs and reports results. The pool calls these methods from several
// threads at once.
class JobSource {
public:
    virtual ~JobSource() = default;

    // Returns the next job, or nothing, without waiting. With no free core, the job would share one with longer jobs.
    virtual std::optional<Job> take(bool has_free_core) = 0;
    // If this throws InternalError, the pool calls it again a little later.
    virtual void report_result(const Job& job, const JudgeReport& report) = 0;
    // Returns a counter that increases when there may be a new job. Waits until it is not `seen`, or for `timeout`.
    virtual std::size_t wait_for_activity(std::size_t seen, Duration timeout) = 0;

    // Reloads the problems, repairs the cache and trims it, as needed, while judging goes on. One thread calls this
    // many times a second, and only that thread uses the engine's job graph.
    virtual void maintain() = 0;
    // Long work that must not delay maintain(), or an empty function. The pool does it on a thread of its own, on a
    // core that it shares like one more job. It is called after maintain(), and gives no work until the last has ended.
    virtual std::function<void()> take_background_work() { return {}; }
    // Work that may use only cores that nothing else wants, or an empty function. Several threads call this. Each holds
    // a CoreClaim while it does the work: see JobUsage::is_idle_work.
    virtual std::function<void()> take_idle_work() { return {}; }

    // Returns the next failure to explain, or nothing. The pool calls this only while it has a core that no job needs.
    virtual std::optional<ExplanationJob> take_explanation() { return std::nullopt; }
    virtual void report_explanation(const ExplanationJob& /*job*/, const ExplanationResult& /*result*/) {}
};

}  // namespace xorjudge::contest
