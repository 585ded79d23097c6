#include "cli/command.hpp"

namespace xorjudge::cli {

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

Strings next_command_words(const std::string& start, const std::vector<Subcommand>& commands) {
    Strings found;
    for (const Subcommand& command : commands) {
        if (!command.name.starts_with(start)) continue;
        const std::string word = split(command.name.substr(start.size()), ' ').front();
        if (!is_one_of(word, found)) found.push_back(word);
    }
    return found;
}

}  // namespace xorjudge::cli
