// The routes that workers use. contest/cluster/protocol.hpp explains them.
#include "contest/server/routes/routes.hpp"

namespace xorjudge::contest {
namespace {

template <class Read>
auto parse_message(const RequestContext& context, Read read) {
    try {
        return read(parse_json_body(context));
    } catch (const Json::exception& error) {
        throw UsageError("this message is malformed: " + truncate_text(error.what(), 200));
    }
}

http::Response post_heartbeat(const RequestContext& context) {
    Heartbeat heartbeat = parse_message(context, heartbeat_from_json);
    const nlohmann::json reply = context.server.scheduler->heartbeat(std::move(heartbeat), context.request.address);
    return json_response(reply);
}

http::Response post_deregister(const RequestContext& context) {
    context.server.scheduler->deregister(context.path_parameters[0]);
    return json_response();
}

http::Response post_claim(const RequestContext& context) {
    const auto message =
        parse_message(context, [](const Json& body) { return nlohmann::json(body).get<JobMessage>(); });
    return json_response({{"claim", context.server.scheduler->claim(context.path_parameters[0], message)}});
}

http::Response post_report(const RequestContext& context) {
    context.server.scheduler->report_result(context.path_parameters[0], context.path_parameters[1],
                                            parse_message(context, judge_report_from_json));
    return json_response();
}

http::Response post_requeue(const RequestContext& context) {
    std::optional<std::string> error = text_member(parse_json_body(context), "fault");
    if (error->empty()) error.reset();
    context.server.scheduler->requeue(context.path_parameters[0], context.path_parameters[1], error);
    return json_response();
}

http::Response post_take_explanation(const RequestContext& context) {
    const auto lease = context.server.scheduler->take_explanation(context.path_parameters[0]);
    return json_response({{"lease", lease ? Json(nlohmann::json(*lease)) : Json()}});
}

http::Response post_explanation_report(const RequestContext& context) {
    context.server.scheduler->report_explanation(context.path_parameters[1],
                                                 parse_message(context, explanation_result_from_json));
    return json_response();
}

http::Response get_blob(const RequestContext& context) {
    const auto content = context.server.scheduler->blob(context.path_parameters[0]);
    if (!content) throw ContestError(ErrorKind::not_found, "there is no such file");
    return download_response(context.path_parameters[0], *content);
}

}  // namespace

std::vector<Route> worker_routes() {
    using enum RequiredRole;
    return {{"POST", "/work/check-in", worker, post_heartbeat, RequestQueue::workers},
            {"POST", "/work/{}/check-out", worker, post_deregister, RequestQueue::workers},
            {"POST", "/work/{}/claim", worker, post_claim, RequestQueue::workers},
            {"POST", "/work/{}/report/{}", worker, post_report, RequestQueue::workers},
            {"POST", "/work/{}/give-back/{}", worker, post_requeue, RequestQueue::workers},
            {"POST", "/work/{}/explanations", worker, post_take_explanation, RequestQueue::workers},
            {"POST", "/work/{}/explanations/{}", worker, post_explanation_report, RequestQueue::workers},
            {"GET", "/work/blobs/{}", worker, get_blob, RequestQueue::workers}};
}

}  // namespace xorjudge::contest
