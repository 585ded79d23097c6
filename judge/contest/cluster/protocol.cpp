#include "contest/cluster/protocol.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace xorjudge::contest {

// The number rises with any change to these messages or to what a parcel means.
std::string release_name() {
    return XORJUDGE_VERSION " (protocol 1)";
}

Json object_of(const CheckIn& check_in) {
    return {{"release", release_name()},
            {"worker", check_in.worker},
            {"machine", machine_object(check_in.machine)},
            {"stage", stage_names.at(static_cast<std::size_t>(check_in.stage))},
            {"problems", check_in.problems},
            {"trouble", check_in.trouble}};
}

CheckIn check_in_from(const Json& object) {
    if (const std::string release = text_member(object, "release", true); release != release_name())
        throw Refusal(409,
                      fmt::format("the versions differ: the server is xorjudge {} and this worker is {}; install the "
                                  "same on both",
                                  release_name(), clipped(release, 50)));
    const auto* stage = std::ranges::find(stage_names, text_member(object, "stage"));
    CheckIn check_in{text_member(object, "worker", true), machine_in(object.at("machine")),
                     static_cast<Stage>(stage - stage_names.begin()), object.at("problems").get<std::set<Digest>>(),
                     printable(clipped(text_member(object, "trouble"), 4000))};
    if (stage == stage_names.end() || check_in.worker.empty() || check_in.worker.size() > 64 ||
        check_in.problems.size() > most_tasks)
        throw UsageError("this is not a worker's check-in");
    return check_in;
}

Json object_of(const Briefing& briefing) {
    return {{"contest", briefing.contest},
            {"languages", briefing.languages},
            {"problems", briefing.problems},
            {"stream", briefing.stream},
            {"consumer", briefing.consumer}};
}

Briefing briefing_from(const Json& object) {
    return {object.at("contest"), object.at("languages").get<Words>(),
            object.at("problems").get<std::map<std::string, Digest>>(), object.at("stream"), object.at("consumer")};
}

Json object_of(const Notice& notice) {
    return {
        {"job", notice.job}, {"submission", notice.submission}, {"problem", notice.problem}, {"source", notice.source}};
}

Notice notice_from(const Json& object) {
    return {object.at("job"), object.at("submission"), object.at("problem"), object.at("source")};
}

Json object_of(const Report& report) {
    Json object = stored(report.result);
    object["details"] = report.details;
    return object;
}

Report report_from(const Json& object) {
    const auto verdict = verdict_named(text_member(object, "verdict"));
    const Json& details = object.at("details");
    const Json& cases = details.at("cases");
    const auto is_case = [](const Json& one) {
        return member(one, "name").is_string() && verdict_named(text_member(one, "verdict"));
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
