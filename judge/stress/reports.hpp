// The results of a stress test or an explanation, as terminal text and as JSON. The JSON keys must not change.
#pragma once

#include "base/json.hpp"
#include "report/style.hpp"
#include "stress/results.hpp"

namespace xorjudge::stress {

std::string stress_text(const StressResult& result, const Problem& problem, const report::Style& style);
std::string explanation_text(const Explanation& explanation, const Problem& problem, const report::Style& style);
Json stress_json(const StressResult& result);
Json explanation_json(const Explanation& explanation);

}  // namespace xorjudge::stress
