// The package formats, and the rules of judging that each one implies.
#pragma once

#include <algorithm>

#include "problem/problem.hpp"

namespace xorjudge::formats {

enum class Format { icpc_2025, icpc_draft, icpc_legacy, polygon, library_checker };

constexpr std::array<std::string_view, 5> format_names{"2025-09", "2023-07-draft", "legacy", "polygon",
                                                       "library-checker"};

constexpr std::string_view to_string(Format format) {
    return format_names.at(static_cast<std::size_t>(format));
}

// A problem that was not read from a package counts as one in the current ICPC format.
inline Format format_of(const Problem& problem) {
    const auto* name = std::ranges::find(format_names, problem.format_name);
    return name != format_names.end() ? static_cast<Format>(name - format_names.begin()) : Format::icpc_2025;
}

inline bool is_icpc_2025(const Problem& problem) {
    return format_of(problem) == Format::icpc_2025;
}

// In any version.
inline bool is_icpc(const Problem& problem) {
    return format_of(problem) <= Format::icpc_legacy;
}

inline bool has_testlib_programs(const Problem& problem) {
    return std::holds_alternative<TestlibProtocol>(problem.protocol);
}

}  // namespace xorjudge::formats
