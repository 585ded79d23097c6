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

}  // namespace xorjudge
