// What a command is. Each file NAME.cpp in commands/ defines `Subcommand NAME_command()`, and the build lists them.
// A command declares its options, calls the layers below, prints the result and chooses the exit code.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <variant>

#include "base/text.hpp"
#include "sandbox/limits.hpp"

namespace xorjudge::cli {

enum class ExitCode { ok = 0, rejected = 1, bad_input = 2, internal_error = 3 };

struct CommonOptions {
    std::optional<unsigned> jobs;  // absent: one a core
    bool json = false;
    bool fresh = false;
    bool why = false;
    bool force = false;
    std::optional<sandbox::SandboxLevel> sandbox_level;
    std::string root;
};

struct Option {
    std::string names;  // "-l,--language"; or in capitals, as in "FILE", for one that goes by its position
    std::variant<bool*, std::string*, Strings*, std::int64_t*, double*> target;
    std::string help;
    std::string value_name;
    bool required = false;
    Strings choices;  // if any, the only values allowed
    double min = 0;   // for numbers
    double max = 1e18;
};

struct Subcommand {
    std::string name;   // "run", or "contest new" for one of a family
    std::string group;  // its heading in the help
    std::string summary;
    std::vector<Option> options;
    std::function<ExitCode(const CommonOptions&)> run;  // owns what the options point to
    bool runs_programs = true;                          // and so takes -j, --fresh, --why and --sandbox
    bool has_workers = false;                           // and so takes -j 0
    bool has_json = true;                               // without it, --json is refused and not offered
    bool writes_files = false;                          // and so takes --force
};

// The same command, with --force in its help.
inline Subcommand writing_files(Subcommand command) {
    command.writes_files = true;
    return command;
}

std::vector<Subcommand> all_commands();
// The words that can follow `start`, which is empty or ends with a space, in a command's name.
Strings next_command_words(const std::string& start, const std::vector<Subcommand>& commands);

// Parses the arguments, runs the command and reports whatever it throws.
int judge_main(int count, char** arguments);

}  // namespace xorjudge::cli
