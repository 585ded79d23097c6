// Results as JSON documents. docs/reference/commands.md lists the keys. Keys may be added, but never changed.
#pragma once

#include "base/json.hpp"
#include "engine/engine.hpp"
#include "engine/run/judging.hpp"

namespace xorjudge::report {

// Returns the object `head` as text, with the key "cases" added.
std::string dump_with_test_cases(const Json& head, const TestResults& results,
                                 const std::function<std::string(std::size_t)>& test_case_name);

// For `judge run`: submission_json() makes one item of "results", and run_json() makes the document from those items.
std::string submission_json(const engine::JudgedSubmission& judged, const std::optional<Json>& explanation);
std::string run_json(const Strings& submissions);

std::string cache_json(const fs::path& folder, const cache::CacheUsage& usage, Bytes capacity);
std::string error_json(std::string_view kind, const std::string& message, const Diagnostics& diagnostics);

}  // namespace xorjudge::report
