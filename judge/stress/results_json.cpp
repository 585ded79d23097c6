#include "report/json_value.hpp"

namespace xorjudge {
namespace {

constexpr Bytes longest_json_text = mib(64);

Json counterexample_json(const Counterexample& found) {
    Json dialogue = Json::array();
    for (const Remark& remark : found.dialogue)
        dialogue.push_back({{"from", remark.by_submission ? "submission" : "judge"}, {"text", remark.text}});
    return {{"verdict", name_of(found.result.verdict)},
            {"input", found.test.input->head(longest_json_text)},
            {"expected", found.test.answer->head(longest_json_text)},
            {"output", found.output.head(longest_json_text)},
            {"message", printable(found.result.message)},
            {"found_on", found.found_on},
            {"dialogue", dialogue},
            {"note", found.caveat}};
}

Json growth_json(const Growth& growth) {
    Json timings = Json::array();
    for (const Timing& timing : growth.timings)
        timings.push_back({{"tokens", timing.size}, {"cpu_ms", milliseconds(timing.cpu)}, {"cut_off", timing.cut_off}});
    return {{"timings", timings}, {"law", growth.law.empty() ? Json() : Json(growth.law)}};
}

Json crash_json(const CrashCause& crash) {
    return {{"cause", printable(crash.cause)},
            {"file", crash.line > 0 ? Json(crash.file) : Json()},
            {"line", crash.line > 0 ? Json(crash.line) : Json()}};
}

}  // namespace

Json stress_json(const StressResult& result) {
    Json document{{"found", result.counterexample.has_value()},
                  {"tries", result.tries},
                  {"verdict", "AC"},
                  {"input", nullptr},
                  {"expected", nullptr},
                  {"output", nullptr},
                  {"note", result.caveat}};
    if (result.counterexample) document.update(counterexample_json(*result.counterexample));
    document["elapsed_ms"] = milliseconds(result.elapsed);
    return document;
}

Json explanation_json(const Explanation& explanation) {
    return {{"counterexample", explanation.counterexample ? counterexample_json(*explanation.counterexample) : Json()},
            {"crash", explanation.crash ? crash_json(*explanation.crash) : Json()},
            {"growth", explanation.growth ? growth_json(*explanation.growth) : Json()},
            {"note", printable(explanation.note)}};
}

}  // namespace xorjudge
