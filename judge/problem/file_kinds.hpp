// Kinds of C and C++ file, by their names, for work that is done before any language is chosen.
#pragma once

#include "base/errors.hpp"
#include "base/text.hpp"

namespace xorjudge {

inline bool is_cpp_source(const fs::path& name) {
    return name.extension() == ".C" || is_one_of(lowercase(name.extension().string()), {".cpp", ".cc", ".cxx", ".c++"});
}

inline bool is_c_or_cpp_source(const fs::path& name) {
    return name.extension() == ".c" || is_cpp_source(name);
}

inline bool is_header(const fs::path& name) {
    return is_one_of(lowercase(name.extension().string()), {".h", ".hh", ".hpp"});
}

}  // namespace xorjudge
