// Reviews as files: a page for the setter, and JUnit XML for a CI system.
#pragma once

#include "authoring/verify/verification.hpp"
#include "report/style.hpp"

namespace xorjudge::authoring {

std::string verification_text(const Verification& verification, const report::Style& style);
std::string verification_facts(const Verification& verification);
std::string verification_conclusion(const Verification& verification, const report::Style& style);
std::string verify_json(const std::vector<Verification>& verifications);
std::string verification_html(const std::vector<Verification>& verifications);

// A suite for each problem: one test for the package itself, and one for each example submission.
std::string verification_junit(const std::vector<Verification>& verifications);

}  // namespace xorjudge::authoring
