// Runs one of the host's converters, such as pandoc, in the sandbox, and keeps its result in the cache.
#pragma once

#include "engine/engine.hpp"

namespace xorjudge::statement {

struct ToolCall {
    std::string program;      // its name on the PATH: "pdftoppm"
    std::string package;      // the Debian package that has it, for the message if it is missing
    Strings arguments;        // after the program's name
    Files files;              // what its working folder holds
    sandbox::Paths readable;  // what it reads of the host, besides the system's programs and libraries
    std::string output_file;  // the file that it writes; empty: its standard output
    Duration time_limit = std::chrono::seconds(20);
};

struct ToolResult {
    Content output;
    std::string failure;  // empty if it succeeded; otherwise a sentence: "pdftoppm exited with code 1: ..."
};

// Throws toolchain::MissingTool, whose text names the package to install.
fs::path find_tool(const std::string& program, const std::string& package);

// The program may start others, use 2 GiB of memory and write 256 MiB. A failure is not cached. Any thread may call
// this. Throws like find_tool().
ToolResult run_tool(engine::Engine& engine, const ToolCall& call);

// Lets the call read the system's fonts. It is then run again whenever a font has been installed or removed.
ToolCall with_fonts(engine::Engine& engine, ToolCall call);

// The files of templates/statement/, which pandoc and Node.js run.
Files converter_scripts(const engine::Engine& engine);

}  // namespace xorjudge::statement
