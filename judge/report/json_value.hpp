// JSON values that several commands print.
#pragma once

#include "base/errors.hpp"
#include "base/json.hpp"
#include "base/units.hpp"

namespace xorjudge::report {

inline std::int64_t milliseconds(Duration time) {
    return std::chrono::ceil<std::chrono::milliseconds>(time).count();
}

Json diagnostics_json(const Diagnostics& diagnostics);

}  // namespace xorjudge::report
