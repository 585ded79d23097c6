// The versions of the ICPC package format, and how to tell which one a problem was read from.
#pragma once

#include "problem/problem.hpp"

namespace xorjudge::formats {

enum class IcpcVersion { v2025_09, draft, legacy };

// The version's name in problem.yaml. It is also the Problem::format_name of a package in that version.
constexpr std::string_view to_string(IcpcVersion version) {
    return std::array{"2025-09", "2023-07-draft", "legacy"}.at(static_cast<std::size_t>(version));
}

// A problem that was not read from a package counts as one in this version.
inline bool is_icpc_2025(const Problem& problem) {
    return problem.format_name.empty() || problem.format_name == to_string(IcpcVersion::v2025_09);
}

inline bool is_icpc_legacy(const Problem& problem) {
    return problem.format_name == to_string(IcpcVersion::legacy);
}

// Whether the problem is in any version of the ICPC format.
inline bool is_icpc(const Problem& problem) {
    return is_icpc_2025(problem) || is_icpc_legacy(problem) || problem.format_name == to_string(IcpcVersion::draft);
}

}  // namespace xorjudge::formats
