// The results of a stress test or an explanation, as terminal text and as JSON. The JSON keys must not change.
#pragma once

#include "base/json.hpp"
#include "engine/run/judging.hpp"
#include "report/test_case_text.hpp"
#include "stress/results.hpp"

namespace xorjudge::stress {

std::string stress_text(const StressResult& result, const Problem& problem, const report::Style& style);
// It follows report::details_text(), and repeats nothing of it. The `files` are those of the shrunk input.
std::string explanation_text(const Explanation& explanation, const engine::JudgedSubmission& judged,
                             const report::FailureFiles& files, const report::Style& style);
std::string crash_text(const engine::CrashCause& crash, const report::Style& style);
std::string transcript_text(const std::vector<TranscriptLine>& transcript, const report::Style& style,
                            std::size_t max_lines);
Json transcript_json(const std::vector<TranscriptLine>& transcript);
Json stress_json(const StressResult& result);
Json explanation_json(const Explanation& explanation);

}  // namespace xorjudge::stress
