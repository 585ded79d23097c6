// Finds the classes of a Java program. The source gives the names for its files and the likely class to run. The
// compiled classes say exactly what the JVM will accept, which the source does not.
#pragma once

#include "base/content.hpp"
#include "base/text.hpp"

namespace xorjudge::toolchain {

struct JavaOutline {
    std::string public_type;  // which javac wants the file to be named after; may be empty
    Strings main_classes;     // binary names, such as "a.b.Outer$Inner"
};

JavaOutline outline_java(std::string_view source);

// The binary name, such as "a.b.Main", of a class in `files` that the JVM can start. That is `wanted` if it can be,
// with or without its package. Any other will do unless `is_required`. Returns `wanted` if `files` holds no class at
// all.
std::optional<std::string> find_runnable_class(const Files& files, const std::string& wanted, bool is_required);

}  // namespace xorjudge::toolchain
