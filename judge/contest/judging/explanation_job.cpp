#include "contest/judging/explanation_job.hpp"

namespace xorjudge::contest {
namespace {

constexpr std::size_t max_explanation_json = 256 << 10;

Json line_to_json(const ExplainedLine& line) {
    return {{"file", line.file}, {"line", line.line}, {"code", line.code}, {"message", line.message}};
}

ExplainedLine line_from_json(const Json& object) {
    return {.file = object.at("file"),
            .line = object.at("line"),
            .code = object.at("code"),
            .message = object.at("message")};
}

ExplanationReport explanation_report_from_json(const Json& object) {
    ExplanationReport report{.outcome = object.at("outcome"),
                             .verdict = object.at("verdict"),
                             .input = object.at("input"),
                             .is_sample = object.at("is_sample"),
                             .settings_from = object.at("settings_from"),
                             .has_other_answers = object.at("has_other_answers"),
                             .output = object.at("output"),
                             .message = object.at("message"),
                             .errors = object.at("errors"),
                             .growth = object.at("growth"),
                             .notes = object.at("notes").get<Strings>()};
    if (!object.at("expected").is_null()) report.expected = object.at("expected").get<std::string>();
    if (!object.at("crash").is_null()) report.crash = line_from_json(object.at("crash"));
    for (const Json& timing : object.at("timings"))
        report.timings.push_back(
            {.tokens = timing.at("tokens"), .cpu_ms = timing.at("cpu_ms"), .cut_off = timing.at("cut_off")});
    for (const Json& warning : object.at("warnings")) report.warnings.push_back(line_from_json(warning));
    if (!is_one_of(report.outcome, {"counterexample", "large_input", "slow", "nothing"}) ||
        (!report.verdict.empty() && !parse_verdict(report.verdict)) || dump_json(object).size() > max_explanation_json)
        throw UsageError("the explanation is malformed");
    return report;
}

}  // namespace

Json to_json(const ExplanationReport& report) {
    Json timings = Json::array();
    for (const auto& [tokens, cpu_ms, cut_off] : report.timings)
        timings.push_back({{"tokens", tokens}, {"cpu_ms", cpu_ms}, {"cut_off", cut_off}});
    Json warnings = Json::array();
    for (const ExplainedLine& warning : report.warnings) warnings.push_back(line_to_json(warning));
    return {{"outcome", report.outcome},
            {"verdict", report.verdict},
            {"input", report.input},
            {"is_sample", report.is_sample},
            {"settings_from", report.settings_from},
            {"expected", or_null(report.expected)},
            {"has_other_answers", report.has_other_answers},
            {"output", report.output},
            {"message", report.message},
            {"errors", report.errors},
            {"crash", report.crash ? line_to_json(*report.crash) : Json()},
            {"timings", timings},
            {"growth", report.growth},
            {"warnings", warnings},
            {"notes", report.notes}};
}

Json to_json(const ExplanationResult& result) {
    return {{"report", result.report ? to_json(*result.report) : Json()},
            {"error", result.error},
            {"is_internal_error", result.is_internal_error}};
}

ExplanationResult explanation_result_from_json(const Json& object) {
    ExplanationResult result{.error = printable(truncate_text(text_member(object, "error"), 2000)),
                             .is_internal_error = object.at("is_internal_error")};
    if (!object.at("report").is_null()) result.report = explanation_report_from_json(object.at("report"));
    return result;
}

}  // namespace xorjudge::contest
