#include "contest/cluster/protocol.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "contest/model/error.hpp"
#include "contest/storage/event_format.hpp"

namespace xorjudge::contest {

// The server and its workers must have the same version.
// Increase the number with any change to these messages, or to the meaning of a problem bundle.
constexpr std::string_view protocol_version = XORJUDGE_VERSION " (protocol 5)";

ProtocolTimeouts read_protocol_timeouts() {
    const char* text = std::getenv("XORJUDGE_HEARTBEAT_MS");
    if (text == nullptr) return {};
    const std::int64_t interval = parse_integer(text).value_or(0);
    if (interval < 100 || interval > 60'000) throw UsageError("XORJUDGE_HEARTBEAT_MS must be from 100 to 60000");
    return {.heartbeat_ms = static_cast<int>(interval)};
}

Json to_json(const Heartbeat& heartbeat) {
    return {{"release", protocol_version},
            {"worker", heartbeat.worker_id},
            {"machine", machine_to_json(heartbeat.machine)},
            {"stage", worker_stage_names.at(static_cast<std::size_t>(heartbeat.stage))},
            {"problems", heartbeat.problems},
            {"trouble", heartbeat.errors},
            {"explanations", heartbeat.explanations}};
}

Heartbeat heartbeat_from_json(const Json& object) {
    if (const std::string release = text_member(object, "release", true); release != protocol_version)
        throw ContestError(ErrorKind::conflict,
                           fmt::format("the versions differ: the server is xorjudge {} and this worker is {}; install "
                                       "the same version on both",
                                       protocol_version, truncate_text(release, 50)));
    const auto* stage = std::ranges::find(worker_stage_names, text_member(object, "stage"));
    Heartbeat heartbeat{.worker_id = text_member(object, "worker", true),
                        .machine = machine_from_json(object.at("machine")),
                        .stage = static_cast<WorkerStage>(stage - worker_stage_names.begin()),
                        .problems = object.at("problems").get<std::set<Digest>>(),
                        .errors = printable(truncate_text(text_member(object, "trouble"), 4000)),
                        .explanations = object.at("explanations").get<std::set<std::string>>()};
    if (stage == worker_stage_names.end() || heartbeat.worker_id.empty() || heartbeat.worker_id.size() > 64 ||
        heartbeat.problems.size() > max_problems)
        throw UsageError("the heartbeat is malformed");
    return heartbeat;
}

Json to_json(const JudgeReport& report) {
    Json object = to_stored(report.result);
    object["details"] = report.details();
    return object;
}

JudgeReport judge_report_from_json(const Json& object) {
    const auto verdict = parse_verdict(text_member(object, "verdict"));
    const Json& details = object.at("details");
    const Json& cases = details.at("cases");
    const auto is_case = [](const Json& test_case) {
        return member(test_case, "name").is_string() && parse_verdict(text_member(test_case, "verdict"));
    };
    const double score = object.at("score");
    if (!verdict || score < 0 || score > 1e15 || !details.at("message").is_string() || !cases.is_array() ||
        !std::ranges::all_of(cases, is_case))
        throw UsageError("the report is malformed");
    JudgeReport report{.result = {.verdict = *verdict,
                                  .score = score,
                                  .subtasks = object.at("subtasks").get<SubtaskScores>(),
                                  .is_partial = object.at("partial")},
                       .message = details.at("message"),
                       .cases = cases};
    if (member(details, "subtasks").is_array()) report.subtasks = details.at("subtasks");
    if (details.contains("work_ms")) report.core_time = Millis(details.at("work_ms").get<std::int64_t>());
    return report;
}

}  // namespace xorjudge::contest
