// The two exceptions that stop a generator, validator or checker, and their exit codes.
#pragma once

#include <stdexcept>

#include "generators/text.hpp"

namespace xorjudge::setter {

inline constexpr int exit_accepted = 42;
inline constexpr int exit_rejected = 43;
inline constexpr int exit_fault = 1;

/// The text being checked is wrong: the input in a validator, or the team's output in a checker.
struct Rejection : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// An error in the package or on the machine, such as an impossible request, a bad answer file or a full disk.
struct Fault : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Throws a Fault unless `condition` holds. The message is built only when it is thrown.
template <class... Parts>
void ensure(bool condition, const Parts&... message) {
    if (!condition) throw Fault(concat(message...));
}

}  // namespace xorjudge::setter
