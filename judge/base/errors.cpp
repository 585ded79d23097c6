#include "base/errors.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <system_error>

namespace xorjudge {

void throw_system_error(std::string_view action, int error) {
    throw InternalError(fmt::format("cannot {}: {}", action, std::generic_category().message(error)));
}

std::string_view to_string(Severity severity) {
    return severity == Severity::error ? "error" : "warning";
}

std::string describe(const Position& position) {
    return position.line == 0 ? position.file.string() : fmt::format("{}:{}", position.file.string(), position.line);
}

bool has_errors(const Diagnostics& diagnostics) {
    return std::ranges::any_of(diagnostics, [](const Diagnostic& d) { return d.severity == Severity::error; });
}

BadInput::BadInput(Diagnostics diagnostics)
    : std::runtime_error(describe(diagnostics.at(0).position) + ": " + diagnostics.at(0).message),
      diagnostics_(std::move(diagnostics)) {}

BadInput::BadInput(Position position, std::string message)
    : BadInput(Diagnostics{{Severity::error, std::move(position), std::move(message)}}) {}

}  // namespace xorjudge
