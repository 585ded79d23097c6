// Results as JSON documents. docs/commands.md lists the keys, which may be added to but never changed.
#pragma once

#include "engine/language_check.hpp"
#include "engine/run/judging.hpp"
#include "authoring/verify/verification.hpp"
#include "stress/results.hpp"

namespace xorjudge {

// One item of "results", and then the document that holds them.
std::string submission_json(const JudgedSubmission& judged, const std::optional<Explanation>& explanation);
std::string run_json(const Words& submissions);

std::string verify_json(const std::vector<Review>& reviews);
std::string generate_json(const Problem& problem);
std::string doctor_json(const HostReport& host);
std::string cache_json(const fs::path& folder, const CacheUsage& usage, Bytes capacity);
std::string error_json(std::string_view kind, const std::string& message, const Diagnostics& diagnostics);

}  // namespace xorjudge
