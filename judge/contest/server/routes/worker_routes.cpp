// What workers ask of the server. contest/cluster/protocol.hpp explains it.
#include "contest/server/routes/routes.hpp"

namespace xorjudge::contest {
namespace {

Exchange& exchange_of(const Call& call) {
    return *call.grounds.judges.exchange;
}

template <class Message>
Message message_in(const Call& call, Message (*read)(const Json&)) {
    try {
        return read(body_of(call));
    } catch (const Json::exception& error) {
        throw UsageError("this message is malformed: " + clipped(error.what(), 200));
    }
}

http::Response post_check_in(const Call& call) {
    return json_response(object_of(exchange_of(call).check_in(message_in(call, check_in_from), call.request.address)));
}

http::Response post_check_out(const Call& call) {
    exchange_of(call).check_out(call.arguments[0]);
    return json_response(Json::object());
}

http::Response post_claim(const Call& call) {
    return json_response({{"claim", exchange_of(call).claim(call.arguments[0], message_in(call, notice_from))}});
}

http::Response post_report(const Call& call) {
    exchange_of(call).hand_in(call.arguments[0], call.arguments[1], message_in(call, report_from));
    return json_response(Json::object());
}

http::Response post_give_back(const Call& call) {
    exchange_of(call).give_back(call.arguments[0], call.arguments[1], text_member(body_of(call), "fault"));
    return json_response(Json::object());
}

http::Response get_blob(const Call& call) {
    const auto content = exchange_of(call).blob(call.arguments[0]);
    if (!content) throw Refusal(404, "there is no such file");
    return download(call.arguments[0], *content);
}

}  // namespace

std::vector<Route> work_routes() {
    using enum Audience;
    return {{"POST", "/work/check-in", workers, post_check_in},
            {"POST", "/work/{}/check-out", workers, post_check_out},
            {"POST", "/work/{}/claim", workers, post_claim},
            {"POST", "/work/{}/report/{}", workers, post_report},
            {"POST", "/work/{}/give-back/{}", workers, post_give_back},
            {"GET", "/work/blobs/{}", workers, get_blob}};
}

}  // namespace xorjudge::contest
