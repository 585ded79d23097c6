// The files of one program before they are built, and the kinds of C and C++ file, which are known by their names
// before any language is chosen.
#pragma once

#include "base/content.hpp"
#include "base/text.hpp"

namespace xorjudge {

struct Source {
    fs::path path;  // as it is shown to people
    Files files;
    std::string language;    // empty: by the files' extensions
    std::string entry;       // empty: the language's default
    Files headers;           // included files: they are there when it is built, but are never compiled on their own
    std::string read_error;  // why its files could not be read, if they could not
};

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
