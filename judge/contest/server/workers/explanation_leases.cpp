#include "contest/server/workers/explanation_leases.hpp"

#include "base/secrets.hpp"
#include "contest/judging/problem_bundle.hpp"

namespace xorjudge::contest {
namespace {

ContestService::CanExplain can_explain_on(const Heartbeat& worker) {
    return [&worker](const std::string& language, const LoadedProblem& problem) {
        return worker.stage == WorkerStage::ready && worker.can_judge(language, problem.bundle.manifest);
    };
}

}  // namespace

bool ExplanationLeases::has_work_for(const ContestService& service, const Heartbeat& worker) {
    return service.has_waiting_explanation(can_explain_on(worker));
}

std::optional<ExplanationLease> ExplanationLeases::take(ContestService& service, const Heartbeat& worker) {
    const std::optional<ExplanationJob> job = service.take_explanation(can_explain_on(worker));
    if (!job) return std::nullopt;
    const Content request = serialize_request(job->request);
    ExplanationLease message{.id = random_token().substr(0, 32),
                             .problem = job->problem->bundle.manifest,
                             .package = job->problem->explanation_bundle.manifest,
                             .request = compute_digest(request)};
    leases_[message.id] = {.submission = job->submission,
                           .problem = job->problem,
                           .worker_name = worker.machine.name,
                           .request_digest = message.request,
                           .request = request};
    return message;
}

void ExplanationLeases::renew(const Heartbeat& worker) {
    for (const std::string& id : worker.explanations) {
        if (const auto lease = leases_.find(id); lease != leases_.end()) lease->second.silent_for = {};
    }
}

void ExplanationLeases::finish(ContestService& service, const std::string& lease, const ExplanationResult& result) {
    if (const auto ended = leases_.extract(lease)) service.finish_explanation(ended.mapped().submission, result);
}

void ExplanationLeases::expire(ContestService& service, Duration elapsed, Duration timeout) {
    for (auto& [id, lease] : leases_) lease.silent_for += elapsed;
    std::erase_if(leases_, [&](const auto& named) {
        const Lease& lease = named.second;
        if (lease.silent_for <= timeout) return false;
        service.finish_explanation(lease.submission,
                                   {.error = lease.worker_name + ": it stopped responding", .is_internal_error = true});
        return true;
    });
}

std::optional<Content> ExplanationLeases::blob(const Digest& name) const {
    for (const auto& [id, lease] : leases_) {
        if (lease.request_digest == name) return lease.request;
        const auto& blobs = lease.problem->explanation_bundle.blobs;
        if (const auto found = blobs.find(name); found != blobs.end()) return found->second;
    }
    return std::nullopt;
}

}  // namespace xorjudge::contest
