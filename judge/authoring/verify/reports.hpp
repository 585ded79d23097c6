// Reviews as files: a page for the setter, and JUnit XML for a CI system.
#pragma once

#include "authoring/verify/verification.hpp"

namespace xorjudge {

std::string review_page(const std::vector<Review>& reviews);

// A suite for each problem: one test for the package itself, and one for each example submission.
std::string review_junit(const std::vector<Review>& reviews);

}  // namespace xorjudge
