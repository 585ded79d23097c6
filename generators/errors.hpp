// The two ways in which a setter's program stops early, and the exit codes that keep them apart.
#pragma once

#include <stdexcept>

#include "generators/text.hpp"

namespace xorjudge::setter {

inline constexpr int exit_accepted = 42;
inline constexpr int exit_rejected = 43;
inline constexpr int exit_fault = 1;

/// The text under judgement is wrong: an input for a validator, or a team's output for a checker.
struct Rejection : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The package or the machine is at fault: an impossible request, a bad answer file, a full disk.
struct Fault : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Throws a Fault unless `condition` holds. The message is put together only then.
template <class... Parts>
void ensure(bool condition, const Parts&... message) {
    if (!condition) throw Fault(concat(message...));
}

}  // namespace xorjudge::setter
