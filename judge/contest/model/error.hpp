// The error for a request that a contest's rules do not allow.
#pragma once

#include "base/errors.hpp"

namespace xorjudge::contest {

// Each value is the HTTP status with which the server responds.
enum class ErrorKind {
    invalid = 400,          // The request is malformed.
    unauthenticated = 401,  // The user must sign in first.
    forbidden = 403,        // This user may not do this, or may not do it now.
    not_found = 404,
    conflict = 409,  // The contest has changed since the user looked at it.
    too_large = 413,
    key_reused = 422,  // An Idempotency-Key was sent again with different content.
    rate_limited = 429,
    unavailable = 503,
};

// The message is shown to the user.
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
