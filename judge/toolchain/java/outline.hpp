// As much of Java's syntax as is needed to name a source file and find the class to run.
#pragma once

#include "base/text.hpp"

namespace xorjudge::toolchain {

struct JavaOutline {
    std::string public_type;  // which javac wants the file to be named after; may be empty
    Strings main_classes;     // binary names, such as "a.b.Outer$Inner"
};

JavaOutline outline_java(std::string_view source);

}  // namespace xorjudge::toolchain
