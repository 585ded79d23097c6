// One run of a compiler, in the sandbox and through the cache. Only Toolchain uses this.
#pragma once

#include "toolchain/toolchain.hpp"

namespace xorjudge {

constexpr const char* precompiled_folder = ".precompiled";

// The data of a compiled program's record in the cache.
struct CompileNotes {
    Words inputs;  // the host's files that the compiler read
    Digest stamp;  // of those
    std::string warnings;
    auto members() { return std::tie(inputs, stamp, warnings); }
};

// What to run, and in what surroundings. With no command, the files are the result as they are.
struct Toolchain::Step {
    Confinement confinement;
    Words command;
    Words environment;
    CompileLimits limits;
    std::string recompile_trigger;
    Words recompile;
    std::function<void(const Box&)> furnish;
    bool is_kept = true;
    Words inputs;  // of a precompiled header, which the compiler does not list again
};

// What a step gave: its files, or else the failure.
struct Toolchain::Compiled {
    std::optional<Files> files;
    CompileNotes notes;
    Build failure;
};

}  // namespace xorjudge
