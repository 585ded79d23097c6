// A judged submission as text for the terminal.
#pragma once

#include "engine/language_check.hpp"
#include "engine/run/judging.hpp"
#include "report/style.hpp"

namespace xorjudge::report {

std::string submission_text(const engine::JudgedSubmission& judged, const Style& style);
std::string host_text(const engine::HostReport& host, const Style& style);

}  // namespace xorjudge::report
