// Converts stress test results and explanations to JSON. The keys are released, so they must not change.
#include "report/judgement_json.hpp"
#include "stress/reports.hpp"

namespace xorjudge::stress {
namespace {

constexpr Bytes max_json_text = mib(64);

Json counterexample_json(const Counterexample& found) {
    Json transcript = Json::array();
    for (const TranscriptLine& line : found.transcript)
        transcript.push_back({{"from", line.from_submission ? "submission" : "judge"}, {"text", line.text}});
    return {{"verdict", to_string(found.result.verdict)},
            {"input", found.test.input->head(max_json_text)},
            {"expected", found.test.answer->head(max_json_text)},
            {"output", found.output.head(max_json_text)},
            {"message", printable(found.result.message)},
            {"found_on", found.found_on},
            {"dialogue", transcript},
            {"note", found.note}};
}

Json complexity_json(const ComplexityEstimate& complexity) {
    Json timings = Json::array();
    for (const auto& [input_tokens, cpu, timed_out] : complexity.timings)
        timings.push_back({{"tokens", input_tokens}, {"cpu_ms", report::milliseconds(cpu)}, {"cut_off", timed_out}});
    return {{"timings", timings}, {"law", or_null(complexity.complexity_class)}};
}

Json crash_json(const CrashCause& crash) {
    return {{"cause", printable(crash.cause)},
            {"file", crash.line > 0 ? Json(crash.file) : Json()},
            {"line", crash.line > 0 ? Json(crash.line) : Json()}};
}

}  // namespace

Json stress_json(const StressResult& result) {
    Json document{{"found", result.counterexample.has_value()},
                  {"tries", result.inputs_tried},
                  {"verdict", "AC"},
                  {"input", nullptr},
                  {"expected", nullptr},
                  {"output", nullptr},
                  {"note", result.note}};
    if (result.counterexample) document.update(counterexample_json(*result.counterexample));
    document["elapsed_ms"] = report::milliseconds(result.elapsed);
    return document;
}

Json explanation_json(const Explanation& explanation) {
    return {{"counterexample", explanation.counterexample ? counterexample_json(*explanation.counterexample) : Json()},
            {"crash", explanation.crash ? crash_json(*explanation.crash) : Json()},
            {"growth", explanation.complexity ? complexity_json(*explanation.complexity) : Json()},
            {"note", printable(explanation.note)}};
}

}  // namespace xorjudge::stress
