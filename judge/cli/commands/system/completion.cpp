// `judge completion`: the scripts for tab completion, and the answers to the questions that they ask.
#include <algorithm>

#include "cli/context.hpp"
#include "practice/tracks.hpp"
#include "toolchain/language.hpp"

namespace xorjudge::cli {
namespace {

// Both scripts ask the judge itself, so they are never out of date. A last line of `:files` asks for file names too.
constexpr const char* bash_script = R"script(_judge() {
    local word words=("${COMP_WORDS[@]:1:COMP_CWORD}")
    COMPREPLY=()
    while IFS= read -r word; do
        if [[ $word == :files ]]; then
            compopt -o filenames 2>/dev/null
            mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$2")
        elif [[ $word == "$2"* ]]; then
            COMPREPLY+=("$word")
        fi
    done < <("${1/#\~/$HOME}" completion "${words[@]/#/--word=:}" 2>/dev/null)
}
complete -F _judge judge
)script";

constexpr const char* zsh_script = R"script(#compdef judge
_judge() {
    local -a typed found
    typed=("${(@)words[2,CURRENT]}")
    found=(${(f)"$(${words[1]/#\~/$HOME} completion --word=:${^typed} 2>/dev/null)"})
    (( ${found[(I):files]} )) && _files
    compadd -- ${found:#:files}
}
if [[ $funcstack[1] == _judge ]]; then _judge; else compdef _judge judge; fi
)script";

struct CompletionOptions {
    std::string shell;
    Strings words;
};

Strings option_values(const Option& option, const engine::EngineSettings& settings) {
    Strings values = option.choices;
    if (option.names == "PROBLEM") {
        for (const fs::path& package : list_packages(settings.bundled_folder / "problems"))
            values.push_back(package.filename());
    } else if (option.names.ends_with("--language")) {
        const toolchain::Languages languages(settings.languages_file);
        for (const toolchain::Language& language : languages.all()) values.push_back(language.id);
    } else if (option.names == "--track") {
        for (const practice::TrackEntry& entry : practice::read_bundled_tracks(settings.bundled_folder)) {
            if (values.empty() || values.back() != entry.track_id) values.push_back(entry.track_id);
        }
    }
    if (option.names == "PROBLEM" || option.names == "FILE" || option.value_name == "FILE" ||
        option.value_name == "DIR")
        values.emplace_back(":files");
    return values;
}

// `words` follow `judge`, and the last is the one being typed.
Strings completions(Strings words, const engine::EngineSettings& settings) {
    const std::vector<Subcommand> commands = all_commands();
    if (words.size() == 1) return next_command_words("", commands);
    if (Strings family = next_command_words(words.front() + " ", commands); !family.empty()) {
        if (words.size() == 2) return family;
        words[1] = words[0] + " " + words[1];
        words.erase(words.begin());
    }
    Strings found;
    const auto command = std::ranges::find(commands, words.front(), &Subcommand::name);
    if (command == commands.end()) return found;

    CommonOptions unused;
    std::vector<Option> options = all_options(*command, unused);
    options.push_back({.names = "--help", .help = "Show the help"});
    std::size_t position = 0;
    for (std::size_t i = 1; i + 1 < words.size(); ++i) {
        const auto option = std::ranges::find_if(options, [&](const Option& o) {
            return o.names.starts_with('-') && std::ranges::count(split(o.names, ','), words[i]) > 0;
        });
        if (option == options.end()) {
            ++position;
        } else if (!std::holds_alternative<bool*>(option->target) && ++i + 1 == words.size()) {
            return option_values(*option, settings);
        }
    }
    for (const Option& option : options) {
        const bool is_named = option.names.starts_with('-');
        if (words.back().starts_with('-')) {
            if (is_named && !option.help.empty()) found.push_back(split(option.names, ',').back());
        } else if (!is_named && (position-- == 0 || std::holds_alternative<Strings*>(option.target))) {
            return option_values(option, settings);
        }
    }
    return found;
}

ExitCode complete(const CommonOptions& common, CompletionOptions options) {
    // Each word comes after a colon, since an empty one could not be passed.
    for (std::string& word : options.words) word.erase(0, 1);
    if (!options.words.empty()) {
        print(join(completions(options.words, load_engine_settings(common)), "\n") + "\n");
        return ExitCode::ok;
    }
    if (options.shell.empty()) throw UsageError("name the shell: bash or zsh");
    const std::string script = options.shell == "bash" ? bash_script : zsh_script;
    print(common.json ? dump_json({{"script", script}}) + "\n" : script);
    return ExitCode::ok;
}

}  // namespace

Subcommand completion_command() {
    const auto options = std::make_shared<CompletionOptions>();
    return {.name = "completion",
            .summary = "Print a script for tab completion in bash or zsh",
            .options = {{.names = "SHELL",
                         .target = &options->shell,
                         .help = "To use the script, run: source <(judge completion SHELL)",
                         .choices = {"bash", "zsh"}},
                        {"--word", &options->words}},
            .run = [options](const CommonOptions& common) { return complete(common, *options); }};
}

}  // namespace xorjudge::cli
