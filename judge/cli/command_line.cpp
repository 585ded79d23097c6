#include <fmt/core.h>
#include <sys/resource.h>
#include <unistd.h>

#include <CLI/CLI.hpp>
#include <csignal>

#include "cli/commands.hpp"
#include "report/json.hpp"
#include "report/style.hpp"

namespace xorjudge {
namespace {

constexpr const char* footer = R"(PROBLEM is a path, or the name of a bundled problem such as nim.
Exit codes: 0 accepted or as declared; 1 rejected or not as declared; 2 wrong usage or a broken package; 3 a judge fault.)";

struct Arguments {
    CommonOptions common;
    std::string level;
    RunOptions run;
    Words problems;
    GenerateOptions generate;
    std::string cache_action;
};

void describe_commands(CLI::App& app, Arguments& arguments) {
    app.set_version_flag("--version", "xorjudge " XORJUDGE_VERSION);
    app.footer(footer);
    app.require_subcommand(0, 1);

    CLI::App* run = app.add_subcommand("run", "Judge submissions to a problem");
    run->add_option("PROBLEM", arguments.run.problem, "The problem")->required();
    run->add_option("FILE", arguments.run.files, "Source files or folders, each one submission")->required();
    run->add_option("-l,--language", arguments.run.language,
                    "The language, where the extension does not say: cpp17, cpython, ...")
        ->type_name("ID");
    run->add_flag("--all", arguments.run.all, "Go on after a failed case");

    CLI::App* verify = app.add_subcommand("verify", "Check packages: data valid, every example submission as declared");
    verify->add_option("PROBLEM", arguments.problems,
                       "Problems, or folders of them (default: this folder's, or else all bundled)");

    CLI::App* generate = app.add_subcommand("generate", "Generate a problem's cases, and list or write them");
    generate->add_option("PROBLEM", arguments.generate.problem, "The problem")->required();
    generate->add_option("-o,--out", arguments.generate.out, "Write DIR/sample and DIR/secret")->type_name("DIR");
    generate->add_flag("--lock", arguments.generate.lock,
                       "Write the cases' hashes to generators/hashes.yaml in the package");

    app.add_subcommand("doctor", "Show this host's sandbox level, languages and timing noise");

    CLI::App* cache = app.add_subcommand("cache", "Show the cache's size, or empty it");
    cache->add_option("ACTION", arguments.cache_action, "'clean' empties the cache")->check(CLI::IsMember({"clean"}));

    for (CLI::App* command : app.get_subcommands({})) {
        CommonOptions& common = arguments.common;
        command->add_option("-j,--jobs", common.workers, "Jobs at once (default: one a core)")
            ->type_name("N")
            ->check(CLI::Range(1, 1024));
        command->add_flag("--json", common.json, "Print one JSON document");
        command->add_flag("--fresh", common.fresh, "Reuse no run results");
        command->add_flag("--why", common.why, "Say why each piece of work was not taken from the cache");
        command->add_option("--sandbox", arguments.level, "The sandbox's level (default: the strongest that works)")
            ->type_name("LEVEL")
            ->check(CLI::IsMember(Words(level_names.begin(), level_names.end())));
    }
}

Exit dispatch(const std::string& command, Arguments& arguments) {
    for (std::size_t i = 0; i < level_names.size(); ++i) {
        if (level_names.at(i) == arguments.level) arguments.common.level = static_cast<Level>(i);
    }
    if (command == "run") return run_command(arguments.common, arguments.run);
    if (command == "verify") return verify_command(arguments.common, arguments.problems);
    if (command == "generate") return generate_command(arguments.common, arguments.generate);
    if (command == "doctor") return doctor_command(arguments.common);
    return cache_command(arguments.common, arguments.cache_action == "clean");
}

Exit parse_and_run(const Words& words) {
    CLI::App app("xorjudge: judge solutions to programming problems, in a sandbox", "judge");
    Arguments arguments;
    describe_commands(app, arguments);
    Words commands;
    for (const CLI::App* command : app.get_subcommands({})) commands.push_back(command->get_name());
    if (!words.empty() && !words.front().starts_with('-') && std::ranges::count(commands, words.front()) == 0) {
        throw UsageError(
            fmt::format("there is no command '{}'; {}", words.front(), suggestion(words.front(), commands)));
    }
    try {
        app.parse(Words(words.rbegin(), words.rend()));
    } catch (const CLI::Success& help_or_version) {
        app.exit(help_or_version);
        return Exit::ok;
    } catch (const CLI::ParseError& error) {
        const std::string command =
            app.get_subcommands().empty() ? "" : app.get_subcommands().front()->get_name() + " ";
        throw UsageError(fmt::format("{}; see `judge {}--help`", error.what(), command));
    }
    if (!app.get_subcommands().empty()) return dispatch(app.get_subcommands().front()->get_name(), arguments);
    std::fputs(app.help().c_str(), stderr);
    return Exit::bad_input;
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
    const Words words(arguments + 1, arguments + count);
    const auto fail = [&](Exit code, const char* kind, const std::exception& error,
                          const Diagnostics& diagnostics = {}) {
        const Style style = Style::of(STDERR_FILENO);
        const std::string label = style.paint(Colour::red, code == Exit::fault ? "judge fault" : "error");
        std::fputs((diagnostics.empty() ? fmt::format("{}: {}\n", label, printable(error.what()))
                                        : style.diagnostics(diagnostics))
                       .c_str(),
                   stderr);
        if (std::ranges::count(words, "--json") > 0)
            std::fputs(error_json(kind, error.what(), diagnostics).c_str(), stdout);
        return static_cast<int>(code);
    };
    try {
        return static_cast<int>(parse_and_run(words));
    } catch (const UsageError& error) {
        return fail(Exit::bad_input, "usage", error);
    } catch (const BadInput& error) {
        return fail(Exit::bad_input, "input", error, error.diagnostics());
    } catch (const std::exception& error) {
        return fail(Exit::fault, "fault", error);
    }
}

}  // namespace xorjudge
