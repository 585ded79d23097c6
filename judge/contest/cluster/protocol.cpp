#include "contest/cluster/protocol.hpp"

#include <fmt/core.h>

#include <algorithm>
#include "contest/model/error.hpp"
#include "contest/storage/event_format.hpp"

namespace xorjudge::contest {

// The number rises with any change to these messages or to what a parcel means.
std::string protocol_version() {
    return XORJUDGE_VERSION " (protocol 1)";
}

Json to_json(const Heartbeat& heartbeat) {
    return {{"release", protocol_version()},
            {"worker", heartbeat.worker_id},
            {"machine", machine_to_json(heartbeat.machine)},
            {"stage", worker_stage_names.at(static_cast<std::size_t>(heartbeat.stage))},
            {"problems", heartbeat.problems},
            {"trouble", heartbeat.errors}};
}

Heartbeat heartbeat_from_json(const Json& object) {
    if (const std::string release = text_member(object, "release", true); release != protocol_version())
        throw ContestError(
            ErrorKind::conflict,
            fmt::format("the versions differ: the server is xorjudge {} and this worker is {}; install the "
                        "same on both",
                        protocol_version(), truncate_text(release, 50)));
    const auto* stage = std::ranges::find(worker_stage_names, text_member(object, "stage"));
    Heartbeat heartbeat{text_member(object, "worker", true), machine_from_json(object.at("machine")),
                        static_cast<WorkerStage>(stage - worker_stage_names.begin()),
                        object.at("problems").get<std::set<Digest>>(),
                        printable(truncate_text(text_member(object, "trouble"), 4000))};
    if (stage == worker_stage_names.end() || heartbeat.worker_id.empty() || heartbeat.worker_id.size() > 64 ||
        heartbeat.problems.size() > max_problems)
        throw UsageError("this is not a worker's check-in");
    return heartbeat;
}

Json to_json(const HeartbeatReply& reply) {
    return {{"contest", reply.contest},
            {"languages", reply.languages},
            {"problems", reply.problems},
            {"stream", reply.stream},
            {"consumer", reply.consumer}};
}

HeartbeatReply heartbeat_reply_from_json(const Json& object) {
    return {object.at("contest"), object.at("languages").get<Strings>(),
            object.at("problems").get<std::map<std::string, Digest>>(), object.at("stream"), object.at("consumer")};
}

Json to_json(const JobMessage& message) {
    return {{"job", message.job_id},
            {"submission", message.submission},
            {"problem", message.problem},
            {"source", message.source}};
}

JobMessage job_message_from_json(const Json& object) {
    return {object.at("job"), object.at("submission"), object.at("problem"), object.at("source")};
}

Json to_json(const JudgeReport& report) {
    Json object = to_stored(report.result);
    object["details"] = report.details;
    return object;
}

JudgeReport judge_report_from_json(const Json& object) {
    const auto verdict = parse_verdict(text_member(object, "verdict"));
    const Json& details = object.at("details");
    const Json& cases = details.at("cases");
    const auto is_case = [](const Json& one) {
        return member(one, "name").is_string() && parse_verdict(text_member(one, "verdict"));
    };
    const double score = object.at("score");
    if (!verdict || score < 0 || score > 1e15 || !details.at("message").is_string() || !cases.is_array() ||
        !std::ranges::all_of(cases, is_case))
        throw UsageError("this is not a report");
    return {{.verdict = *verdict,
             .score = score,
             .subtasks = object.at("subtasks").get<Subtasks>(),
             .is_partial = object.at("partial")},
            details};
}

}  // namespace xorjudge::contest
