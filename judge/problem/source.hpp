// The files of one program, before they are built.
#pragma once

#include "base/content.hpp"

namespace xorjudge {

struct Source {
    fs::path path;  // as it is shown to people
    Files files;
    std::string language;    // empty: by the files' extensions
    std::string entry;       // empty: the language's default
    Files headers;           // included files: they are there when it is built, but are never compiled on their own
    std::string read_error;  // why its files could not be read, if they could not
};

}  // namespace xorjudge
