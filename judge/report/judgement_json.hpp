// Results as JSON documents. docs/commands.md lists the keys, which may be added to but never changed.
#pragma once

#include "base/json.hpp"
#include "engine/language_check.hpp"
#include "engine/run/judging.hpp"

namespace xorjudge::report {

// `head` with the key "cases" added.
std::string dump_with_test_cases(const Json& head, const TestResults& results,
                                 const std::function<std::string(std::size_t)>& test_case_name);

// One item of "results", and then the document that holds them.
std::string submission_json(const engine::JudgedSubmission& judged, const std::optional<Json>& explanation);
std::string run_json(const Strings& submissions);

std::string doctor_json(const engine::HostReport& host);
std::string cache_json(const fs::path& folder, const cache::CacheUsage& usage, Bytes capacity);
std::string error_json(std::string_view kind, const std::string& message, const Diagnostics& diagnostics);

}  // namespace xorjudge::report
