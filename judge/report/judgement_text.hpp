// Results as text for people.
#pragma once

#include "engine/language_check.hpp"
#include "engine/run/judging.hpp"
#include "authoring/verify/verification.hpp"
#include "stress/results.hpp"
#include "report/style.hpp"

namespace xorjudge {

std::string submission_text(const JudgedSubmission& judged, const Style& style);
std::string stress_text(const StressResult& result, const Problem& problem, const Style& style);
std::string explanation_text(const Explanation& explanation, const Problem& problem, const Style& style);
std::string review_text(const Review& review, const Style& style);
std::string review_facts(const Review& review);
std::string review_conclusion(const Review& review, const Style& style);
std::string host_text(const HostReport& host, const Style& style);

}  // namespace xorjudge
