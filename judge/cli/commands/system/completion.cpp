// `judge completion`: prints a script from templates/completion/, and answers the questions that those scripts ask.

#include <algorithm>

#include "cli/bundled_contests.hpp"
#include "cli/context.hpp"
#include "practice/tracks.hpp"
#include "report/html.hpp"

namespace xorjudge::cli {
namespace {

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
    } else if (option.names == "--problems") {
        values = bundled_contest_names(settings.bundled_folder);
        values.emplace_back(":files");
    } else if (option.names == "--track") {
        for (const practice::TrackEntry& entry : practice::read_bundled_tracks(settings.bundled_folder)) {
            if (values.empty() || values.back() != entry.track_id) values.push_back(entry.track_id);
        }
    }
    if (is_one_of(option.names, {"PROBLEM", "FILE"}) || is_one_of(option.value_name, {"FILE", "DIR"}))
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
        const auto option = std::ranges::find_if(options, [&](const Option& candidate) {
            return words[i].starts_with('-') && is_one_of(words[i], split(candidate.names, ','));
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
    const std::string script = read_file(report::find_bundled_folder() / "templates/completion" / options.shell);
    print(common.json ? dump_json({{"script", script}}) + "\n" : script);
    return ExitCode::ok;
}

}  // namespace

Subcommand completion_command() {
    const auto options = std::make_shared<CompletionOptions>();
    return {.name = "completion",
            .summary = "Print a script for tab completion in bash or zsh",
            .options = {choice_option("SHELL", &options->shell,
                                      "To use the script, run: source <(judge completion SHELL)", "", {"bash", "zsh"}),
                        {"--word", &options->words}},
            .run = [options](const CommonOptions& common) { return complete(common, *options); }};
}

}  // namespace xorjudge::cli
