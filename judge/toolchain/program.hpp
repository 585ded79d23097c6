// A program that is built and ready to run.
#pragma once

#include "base/hash.hpp"
#include "sandbox/run.hpp"
#include "toolchain/language.hpp"

namespace xorjudge::toolchain {

struct Program {
    Digest key;  // of everything that decides how it behaves
    Files files;
    Strings run;  // here and in the environment, only the memory placeholders are still to be filled in
    Strings environment;
    sandbox::Paths readable;
    Bytes extra_memory;
    int out_of_memory_signal = 0;
    bool needs_socket_pair = false;
    Bytes max_stderr_kept{2000};    // of the end of standard error, in a result
    std::string original_filename;  // see SourceLayout
    std::string compiled_filename;
    std::string language;     // its id; empty for a program with its own scripts
    Files sources;            // as the author wrote them, without those that the problem adds
    std::string warnings;     // the compiler's
    bool has_grader = false;  // the problem's code starts it, and calls the submission

    // The command's memory limit is that of `limits` plus the language's extra memory.
    sandbox::Command command(const Strings& arguments, sandbox::Limits limits) const;
    // A compiler's or a runtime's message, with the file named as its author named it.
    std::string restore_filename(const std::string& message) const;
};

// The values of {memory_mib} and the stack sizes.
Placeholders memory_placeholders(Bytes limit);

}  // namespace xorjudge::toolchain
