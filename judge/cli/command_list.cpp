#include "cli/command.hpp"

namespace xorjudge {

#define XORJUDGE_COMMAND(name) Subcommand name##_command();
#include "commands.inc"
#undef XORJUDGE_COMMAND

std::vector<Subcommand> all_commands() {
#define XORJUDGE_COMMAND(name) name##_command(),
    return {
#include "commands.inc"
    };
#undef XORJUDGE_COMMAND
}

Words commands_after(const std::string& start, const std::vector<Subcommand>& commands) {
    Words found;
    for (const Subcommand& command : commands) {
        if (!command.name.starts_with(start)) continue;
        const std::string word = split(command.name.substr(start.size()), ' ').front();
        if (!is_among(word, found)) found.push_back(word);
    }
    return found;
}

}  // namespace xorjudge
