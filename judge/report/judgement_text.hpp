// A judged submission as text for the terminal. Its three parts are the heading, the verdict and the details.
#pragma once

#include "engine/run/judging.hpp"
#include "report/test_case_text.hpp"

namespace xorjudge::report {

// The file, the problem and the language.
std::string heading_text(const engine::JudgedSubmission& judged, const Style& style);
// A mark for each test case, the time and the memory, and the verdict with its message.
std::string verdict_text(const engine::JudgedSubmission& judged, const Style& style);
// The failed test case, the score and the standard error. If the caller shows a shrunk input instead, the failed test
// case is only named.
std::string details_text(const engine::JudgedSubmission& judged, const FailureFiles& files, bool is_shrunk,
                         const Style& style);

std::string usage_bars(const engine::JudgedSubmission& judged, const Style& style);

// The test case whose failure is the verdict, if there is one.
std::optional<std::size_t> failed_case(const Judgement& judgement);
// Whether the program ended normally on a test case that has no answer. That is not shown as AC.
bool is_unchecked(const TestCase& test, const TestResult& result);

}  // namespace xorjudge::report
