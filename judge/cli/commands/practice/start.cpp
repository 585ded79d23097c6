// `judge start`: writes a starter file for a problem.

#include <fmt/core.h>

#include "cli/practice_common.hpp"
#include "formats/package.hpp"

namespace xorjudge::cli {
namespace {

struct StartOptions {
    std::string problem;
    std::string language;
};

ExitCode start_problem(const CommonOptions& common, const StartOptions& options) {
    const engine::EngineSettings settings = load_engine_settings(common);
    practice::Workspace workspace(settings, data_folder());
    const auto package = options.problem.empty() ? workspace.next_problem() : find_problem(options.problem, settings);
    if (!package) throw UsageError("you have solved every problem; to solve one again, name it");
    const Problem problem = formats::read_package(*package, settings.open_options());
    const auto [solution, is_new] = workspace.start(*package, options.language, ".", common.force);
    try {
        toolchain::find_installation(toolchain::Languages(settings.languages_file).find_by_name(solution.language));
    } catch (const toolchain::MissingTool& missing) {
        print_stderr(fmt::format("warning: {}. To use C++ instead, run `judge start -l cpp`.", missing.what()));
    }
    const std::string file = solution.file.string();
    const char* invitation = is_new ? ": write your solution in " : ": continue in your file ";
    const std::string text = printable_line(problem.title + invitation + file) +
                             "\nRead the statement with `judge show`. Judge your solution with `judge run`, or on "
                             "every save with `judge watch`.\n";
    const Json document{{"problem", problem.id}, {"file", file}, {"language", solution.language}, {"created", is_new}};
    print(common.json ? dump_json(document) + "\n" : text);
    return ExitCode::ok;
}

}  // namespace

Subcommand start_command() {
    const auto options = std::make_shared<StartOptions>();
    return {.name = "start",
            .summary = "Start a problem: write a starter file in this folder",
            .options = {{"PROBLEM", &options->problem, "The problem (default: the first one that you have not solved)"},
                        {"-l,--language", &options->language,
                         "cpp, python, java, rust, ... (default: the same as last time)", "ID"}},
            .run = [options](const CommonOptions& common) { return start_problem(common, *options); },
            .common_options = with_json | with_force | with_root};
}

}  // namespace xorjudge::cli
