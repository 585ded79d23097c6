// A judged submission as text for the terminal.
#pragma once

#include "engine/run/judging.hpp"
#include "report/style.hpp"

namespace xorjudge::report {

std::string submission_text(const engine::JudgedSubmission& judged, const Style& style);

}  // namespace xorjudge::report
