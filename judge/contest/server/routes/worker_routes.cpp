// What workers ask of the server. contest/cluster/protocol.hpp explains it.
#include "contest/server/routes/routes.hpp"

namespace xorjudge::contest {
namespace {

RemoteScheduler& scheduler_for(const RequestContext& call) {
    return *call.server.judging.scheduler;
}

template <class Message>
Message parse_message(const RequestContext& call, Message (*read)(const Json&)) {
    try {
        return read(parse_json_body(call));
    } catch (const Json::exception& error) {
        throw UsageError("this message is malformed: " + truncate_text(error.what(), 200));
    }
}

http::Response post_heartbeat(const RequestContext& call) {
    return json_response(
        to_json(scheduler_for(call).heartbeat(parse_message(call, heartbeat_from_json), call.request.address)));
}

http::Response post_deregister(const RequestContext& call) {
    scheduler_for(call).deregister(call.path_parameters[0]);
    return json_response(Json::object());
}

http::Response post_claim(const RequestContext& call) {
    return json_response(
        {{"claim", scheduler_for(call).claim(call.path_parameters[0], parse_message(call, job_message_from_json))}});
}

http::Response post_report(const RequestContext& call) {
    scheduler_for(call).report_result(call.path_parameters[0], call.path_parameters[1],
                                      parse_message(call, judge_report_from_json));
    return json_response(Json::object());
}

http::Response post_requeue(const RequestContext& call) {
    scheduler_for(call).requeue(call.path_parameters[0], call.path_parameters[1],
                                text_member(parse_json_body(call), "fault"));
    return json_response(Json::object());
}

http::Response get_blob(const RequestContext& call) {
    const auto content = scheduler_for(call).blob(call.path_parameters[0]);
    if (!content) throw ContestError(ErrorKind::not_found, "there is no such file");
    return download_response(call.path_parameters[0], *content);
}

}  // namespace

std::vector<Route> worker_routes() {
    using enum RequiredRole;
    return {{"POST", "/work/check-in", worker, post_heartbeat},
            {"POST", "/work/{}/check-out", worker, post_deregister},
            {"POST", "/work/{}/claim", worker, post_claim},
            {"POST", "/work/{}/report/{}", worker, post_report},
            {"POST", "/work/{}/give-back/{}", worker, post_requeue},
            {"GET", "/work/blobs/{}", worker, get_blob}};
}

}  // namespace xorjudge::contest
