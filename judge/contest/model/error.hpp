// The error for a request that a contest's rules do not allow.
#pragma once

#include "base/errors.hpp"

namespace xorjudge::contest {

enum class ErrorKind {
    invalid,          // The request is malformed.
    unauthenticated,  // The user must sign in first.
    forbidden,        // This user may not do this, or may not do it now.
    not_found,
    conflict,  // The contest has changed since the user looked at it.
    too_large,
    key_reused,  // An Idempotency-Key was sent again with different content.
    rate_limited,
    unavailable,
};

// The message is shown to the user. The server turns the kind into an HTTP status.
struct ContestError : UsageError {
    ContestError(ErrorKind error_kind, const std::string& message) : UsageError(message), kind(error_kind) {}
    ErrorKind kind;
};

inline void refuse_unless(bool condition, ErrorKind kind, const std::string& message) {
    if (!condition) throw ContestError(kind, message);
}

inline void forbid_unless(bool condition, const std::string& message) {
    refuse_unless(condition, ErrorKind::forbidden, message);
}

}  // namespace xorjudge::contest
