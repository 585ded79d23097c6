#include <fmt/core.h>
#include <sys/resource.h>
#include <unistd.h>

#include <CLI/CLI.hpp>
#include <csignal>

#include "cli/command.hpp"
#include "report/judgement_json.hpp"
#include "report/style.hpp"

namespace xorjudge::cli {
namespace {

constexpr const char* footer = R"(PROBLEM is a path, or the name of a bundled problem such as nim.
Exit codes: 0 accepted or as declared; 1 rejected or not as declared; 2 wrong usage or a broken package; 3 a judge fault.)";

void add_option(CLI::App& parser, const Option& option) {
    std::visit(
        [&]<class Value>(Value* target) {
            if constexpr (std::is_same_v<Value, bool>) {
                parser.add_flag(option.names, *target, option.help);
            } else {
                CLI::Option* added = parser.add_option(option.names, *target, option.help);
                added->type_name(option.value_name)->required(option.required);
                if (option.names.starts_with('-')) added->allow_extra_args(false);
                if (!option.choices.empty()) added->check(CLI::IsMember(option.choices));
                if constexpr (std::is_arithmetic_v<Value>) {
                    // Written so that NaN fails it.
                    added->check([&option](const std::string& text) {
                        const double value = std::strtod(text.c_str(), nullptr);
                        const bool fits = value >= option.min && value <= option.max;
                        return fits ? ""
                                    : fmt::format("{} is not a number from {} to {}", text, option.min, option.max);
                    });
                }
            }
        },
        option.target);
}

void add_common_options(CLI::App& parser, const Subcommand& command, CommonOptions& common) {
    parser.add_flag("--json", common.json, "Print one JSON document")->group(command.has_json ? "Options" : "");
    // Every command takes these, so that a script may pass them to any; only those that use them show them.
    parser.add_flag("--force", common.force, "Replace files that the judge did not write, or that were edited since")
        ->group(command.writes_files ? "Options" : "");
    const char* group = command.runs_programs ? "Options" : "";
    parser
        .add_option_function<unsigned>(
            "-j,--jobs", [&common](unsigned count) { common.jobs = count; },
            command.has_workers ? "Jobs at once here (default: one a core; 0 leaves all judging to workers)"
                                : "Jobs at once (default: one a core)")
        ->type_name("N")
        ->check(CLI::Range(command.has_workers ? 0 : 1, 1024))
        ->group(group);
    parser.add_flag("--fresh", common.fresh, "Compile and run again, whatever is cached")->group(group);
    parser.add_flag("--why", common.why, "Say why each piece of work was not taken from the cache")->group(group);
    parser.add_option("--root", common.root, "Where a package's links may lead (default: its repository)")
        ->type_name("DIR")
        ->check(CLI::ExistingDirectory)
        ->group(group);
    const auto set_level = [&common](const std::string& name) {
        common.sandbox_level = static_cast<sandbox::SandboxLevel>(
            std::ranges::find(sandbox::sandbox_level_names, name) - sandbox::sandbox_level_names.begin());
    };
    parser
        .add_option_function<std::string>("--sandbox", set_level,
                                          "The sandbox's level (default: the strongest that works)")
        ->type_name("LEVEL")
        ->check(CLI::IsMember(Strings(sandbox::sandbox_level_names.begin(), sandbox::sandbox_level_names.end())))
        ->group(group);
}

ExitCode parse_and_run(const Strings& words) {
    CLI::App app("xorjudge: judge solutions to programming problems, in a sandbox", "judge");
    app.set_version_flag("--version", "xorjudge " XORJUDGE_VERSION);
    app.footer(footer);
    app.require_subcommand(0, 1);
    std::vector<Subcommand> all = all_commands();
    std::ranges::stable_sort(all, {}, &Subcommand::group);
    CommonOptions common;
    std::map<std::string, CLI::App*> parsers{{"", &app}};
    for (const Subcommand& command : all) {
        const Strings path = split(command.name, ' ');
        const std::string family = path.size() > 1 ? path.front() : "";
        if (!parsers.contains(family))
            parsers[family] = app.add_subcommand(family, "Make, rehearse, serve, rank and export one")
                                  ->group(command.group)
                                  ->require_subcommand(1);
        CLI::App& parser = *(parsers[command.name] =
                                 parsers[family]->add_subcommand(path.back(), command.summary)->group(command.group));
        for (const Option& option : command.options) add_option(parser, option);
        add_common_options(parser, command, common);
    }
    std::string name;
    for (const std::string& word : words) {
        const Strings choices = next_command_words(name, all);
        if (choices.empty() || word.starts_with('-')) break;
        if (!is_one_of(word, choices))
            throw UsageError(fmt::format("there is no command '{}{}'; {}", name, word, did_you_mean(word, choices)));
        name += word + " ";
    }
    try {
        app.parse(Strings(words.rbegin(), words.rend()));
    } catch (const CLI::Success& help_or_version) {
        app.exit(help_or_version);
        return ExitCode::ok;
    } catch (const CLI::ParseError& error) {
        throw UsageError(fmt::format("{}; see `judge {}--help`", error.what(), name));
    }
    for (const Subcommand& command : all) {
        if (parsers.at(command.name)->parsed()) return command.run(common);
    }
    std::fputs(app.help().c_str(), stderr);
    return ExitCode::bad_input;
}

void set_up_process() {
    // With one of the standard streams closed, the first file opened would take its number.
    for (int stream = 0; stream <= STDERR_FILENO; ++stream) {
        if (::fcntl(stream, F_GETFD) < 0) ::open("/dev/null", O_RDWR);
    }
    std::signal(SIGCHLD, SIG_DFL);  // a parent that ignores it would keep us from waiting for our children
    std::signal(SIGXFSZ, SIG_IGN);  // so that a write past `ulimit -f` is an error like any other
    rlimit files{};
    if (::getrlimit(RLIMIT_NOFILE, &files) < 0) return;
    files.rlim_cur = files.rlim_max;  // each cell holds several descriptors
    ::setrlimit(RLIMIT_NOFILE, &files);
}

}  // namespace

int judge_main(int count, char** arguments) {
    set_up_process();
    const Strings words(arguments + 1, arguments + count);
    const auto fail = [&](ExitCode code, const char* kind, const std::exception& error,
                          const Diagnostics& diagnostics = {}) {
        const report::Style style = report::Style::detect(STDERR_FILENO);
        const std::string label =
            style.paint(report::Colour::red, code == ExitCode::internal_error ? "judge fault" : "error");
        std::fputs((diagnostics.empty() ? fmt::format("{}: {}\n", label, printable(error.what()))
                                        : style.diagnostics(diagnostics))
                       .c_str(),
                   stderr);
        if (std::ranges::count(words, "--json") > 0)
            std::fputs(report::error_json(kind, error.what(), diagnostics).c_str(), stdout);
        return static_cast<int>(code);
    };
    try {
        return static_cast<int>(parse_and_run(words));
    } catch (const UsageError& error) {
        return fail(ExitCode::bad_input, "usage", error);
    } catch (const BadInput& error) {
        return fail(ExitCode::bad_input, "input", error, error.diagnostics());
    } catch (const std::exception& error) {
        return fail(ExitCode::internal_error, "fault", error);
    }
}

}  // namespace xorjudge::cli
