// For those who build JSON documents.
#pragma once

#include "base/json.hpp"

#include "stress/results.hpp"

namespace xorjudge {

inline std::int64_t milliseconds(Duration time) {
    return std::chrono::ceil<std::chrono::milliseconds>(time).count();
}

Json diagnostics_json(const Diagnostics& diagnostics);
Json stress_json(const StressResult& result);
Json explanation_json(const Explanation& explanation);

}  // namespace xorjudge
