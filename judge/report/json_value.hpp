// For those who build JSON documents.
#pragma once

#include <nlohmann/json.hpp>

#include "problem/finding.hpp"

namespace xorjudge {

using Json = nlohmann::ordered_json;

// Plain ASCII, so that no string can steer a terminal.
inline std::string dumped(const Json& document) {
    return document.dump(-1, ' ', true, Json::error_handler_t::replace);
}

template <class Value>
Json or_null(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

inline std::int64_t milliseconds(Duration time) {
    return std::chrono::ceil<std::chrono::milliseconds>(time).count();
}

Json diagnostics_json(const Diagnostics& diagnostics);
Json stress_json(const StressResult& result);
Json explanation_json(const Explanation& explanation);

}  // namespace xorjudge
