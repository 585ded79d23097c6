// Finds the class to run among compiled Java classes. They say exactly what the JVM will accept, which source does not.
#pragma once

#include <optional>

#include "base/content.hpp"

namespace xorjudge::toolchain {

// The binary name, such as "a.b.Main", of a class in `files` that the JVM can start. That is `wanted` if it can be,
// with or without its package. Any other will do unless `is_required`. Returns `wanted` if `files` holds no class at
// all.
std::optional<std::string> find_runnable_class(const Files& files, const std::string& wanted, bool is_required);

}  // namespace xorjudge::toolchain
