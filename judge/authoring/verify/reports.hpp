// The results of `verify` as terminal text, JSON, HTML and JUnit XML.
#pragma once

#include "authoring/verify/verification.hpp"
#include "report/style.hpp"

namespace xorjudge::authoring {

std::string verification_text(const Verification& verification, const report::Style& style);
// The first line of that text, after the problem's name: its format, number of test cases and limits.
std::string verification_details(const Verification& verification);
// The last line of that text: "ok" or "failed", and the counts.
std::string verification_summary(const Verification& verification, const report::Style& style);

std::string verification_json(const std::vector<Verification>& verifications);
std::string verification_html(const std::vector<Verification>& verifications);
// Has a test suite for each problem, with one test for the package itself and one for each jury solution.
std::string verification_junit(const std::vector<Verification>& verifications);

}  // namespace xorjudge::authoring
