// Where a language's tools are on this host, and what of the host they need to see.
#pragma once

#include "sandbox/visible_paths.hpp"
#include "toolchain/language.hpp"

namespace xorjudge::toolchain {

struct Installation {
    fs::path tool;
    std::string command;        // the name by which the tool was found, such as "g++"
    Placeholders placeholders;  // tool, runtime, root, standard, flags, linker and large_data
    sandbox::Paths readable;
    Strings libraries;        // files and folders in which any change may change a program
    Strings library_folders;  // where package managers install; too large to look into deeply
    std::string identity;     // changes whenever a tool is replaced
};

// The error for a compiler or runtime that is not installed. Its text names the Debian package to install.
struct MissingTool : InternalError {
    using InternalError::InternalError;
};

// Searches PATH. A version manager's shim is asked, outside the sandbox, where the real tool is.
Installation find_installation(const Language& language);

}  // namespace xorjudge::toolchain
