// The explanation of one submission's failure, as its team and the jury ask for it and read it.
#include "contest/server/routes/routes.hpp"

namespace xorjudge::contest {
namespace {

// The status is "none" if there is nothing to offer, and otherwise "unsupported", "offered", "waiting", "failed" or
// "done".
Json explanation_status(const ContestService& service, const Viewer& viewer, const Submission& submission) {
    const auto key = service.explanation_key(submission);
    if (!key || service.why_no_explanations(viewer)) return {{"status", "none"}};
    if (!can_be_explained(service.problem(submission.problem)->prepared.problem)) return {{"status", "unsupported"}};
    if (auto report = service.event_store().read_explanation(*key)) {
        report->erase("settings_from");
        return {{"status", "done"}, {"report", *report}};
    }
    const ExplanationQueue& queue = service.explanation_queue();
    // A team that asks goes before the jury's bulk requests.
    if (const auto* entry = queue.find(submission.id); entry != nullptr && (!entry->is_bulk || entry->is_running))
        return {{"status", "waiting"}};
    const ExplanationQueue::Failure* failure = queue.find_failure(*key);
    if (failure == nullptr) return {{"status", "offered"}};
    // The error may quote the jury's programs.
    return {{"status", "failed"}, {"error", viewer.is_jury() ? failure->error : ""}};
}

http::Response get_explanation(const RequestContext& context) {
    const auto service = context.read();
    const Submission& submission = readable_submission(service->state(), context.viewer, context.path_parameters[0]);
    return json_response(explanation_status(*service, context.viewer, submission));
}

http::Response post_explanation(const RequestContext& context) {
    const auto service = context.write();
    const Submission& submission = readable_submission(service->state(), context.viewer, context.path_parameters[0]);
    service->request_explanation(context.viewer, submission.id);
    return json_response(Json::object(), 202);
}

}  // namespace

std::vector<Route> explanation_routes() {
    using enum RequiredRole;
    return {{"GET", "/site/submissions/{}/explanation", account, get_explanation},
            {"POST", "/site/submissions/{}/explanation", account, post_explanation}};
}

}  // namespace xorjudge::contest
