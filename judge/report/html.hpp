// What the HTML reports share. A page is one file, with no script and nothing to fetch.
#pragma once

#include <string>
#include "problem/verdict.hpp"

namespace xorjudge::report {

// `body` is markup.
std::string report_page(std::string_view title, std::string_view body);

std::string verdict_badge(Verdict verdict);

}  // namespace xorjudge::report
