// How a worker gets failures to explain, and reports what it has found. If anything here fails, the worker forgets the
// lease, and the server then gives the explanation out again.
#include "contest/cluster/worker/worker.hpp"
#include "contest/judging/problem_bundle.hpp"

namespace xorjudge::contest {

std::optional<ExplanationJob> Worker::take_explanation() {
    std::unique_lock lock(mutex_);
    if (stage() != WorkerStage::ready || !reply_.has_explanations) return std::nullopt;
    lock.unlock();
    std::optional<ExplanationLease> lease;
    try {
        lease = server_.take_explanation();
    } catch (const std::exception&) {
        lease.reset();  // The heartbeat thread reports a server that cannot be reached.
    }
    lock.lock();
    reply_.has_explanations = lease.has_value();
    if (!lease) return std::nullopt;
    explanation_leases_.insert(lease->id);
    lock.unlock();
    try {
        return download_explanation(*lease);
    } catch (const std::exception& error) {
        report_explanation({.lease_id = lease->id}, {.error = error.what(), .is_internal_error = true});
        return std::nullopt;
    }
}

ExplanationJob Worker::download_explanation(const ExplanationLease& lease) {
    const auto should_continue = [this] { return !is_draining_; };
    const auto fetch = [&](const Digest& name) {
        const std::optional<Content> cached = engine_.cache.find_file(name);
        return cached ? *cached : engine_.cache.put_file(server_.download(engine_.cache, name, should_continue));
    };
    const auto resources = resources_.current();
    const auto problem = resources->problems.find(lease.problem);
    if (problem == resources->problems.end()) throw InternalError("the problem has changed");
    return {.problem = problem->second,
            .package = std::make_shared<ExplanationPackage>(open_explanation_bundle(lease.package, fetch)),
            .request = deserialize_explanation_request(server_.download(engine_.cache, lease.request, should_continue)),
            .lease_id = lease.id};
}

// The signal that stops this worker may have ended one of the search's programs too, so a leaving worker reports
// nothing.
void Worker::report_explanation(const ExplanationJob& job, const ExplanationResult& result) {
    try {
        if (!is_draining_) server_.report_explanation(job.lease_id, result);
    } catch (const std::exception& error) {
        observer_.on_message(std::string("Could not report an explanation: ") + error.what());
    }
    const std::lock_guard lock(mutex_);
    explanation_leases_.erase(job.lease_id);
    reply_.has_explanations = true;  // The next one of the same problem may have been waiting for this one.
}

}  // namespace xorjudge::contest
