#include "toolchain/program.hpp"

#include <algorithm>

namespace xorjudge::toolchain {

Placeholders memory_placeholders(Bytes limit) {
    const Bytes stack = std::min(limit, mib(1024));  // the most that a JVM accepts
    return {{"memory_mib", {std::to_string(limit.whole_mib())}},
            {"stack_mib", {std::to_string(stack.whole_mib())}},
            {"stack_kib", {std::to_string(stack.whole_kib())}},
            {"stack_bytes", {std::to_string(stack.count)}}};
}

sandbox::Command Program::command(const Strings& arguments, sandbox::Limits limits) const {
    const Placeholders memory = memory_placeholders(limits.memory);
    limits.memory += extra_memory;
    sandbox::Command command{expand_placeholders(run, memory), expand_placeholders(environment, memory), limits};
    command.arguments.insert(command.arguments.end(), arguments.begin(), arguments.end());
    return command;
}

std::string Program::restore_filename(const std::string& message) const {
    if (compiled_filename.empty()) return message;
    std::string text = replace_all(message, "./" + compiled_filename, compiled_filename);
    // The work folder is /box, or at the level landlock a folder of that name with a longer path.
    for (std::size_t at = 0; (at = text.find("/box/" + compiled_filename)) != std::string::npos;) {
        const std::size_t start = text.find_last_of(" \n\"'(", at) + 1;
        text.erase(start, at + std::string_view("/box/").size() - start);
    }
    return replace_all(text, compiled_filename, original_filename);
}

}  // namespace xorjudge::toolchain
