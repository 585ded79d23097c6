#include <fmt/core.h>

#include "cli/practice_common.hpp"
#include "formats/package.hpp"
#include "report/json_value.hpp"

namespace xorjudge::cli {
namespace {

struct StartOptions {
    std::string problem;
    std::string language;
};

ExitCode start_problem(const CommonOptions& common, const StartOptions& options) {
    const engine::EngineSettings settings = load_engine_settings(common);
    fs::path package;
    if (!options.problem.empty()) {
        package = find_problem(options.problem, settings);
    } else if (const auto next = practice::next_problem(bundled_tracks(settings),
                                                        practice::ProgressStore(data_folder()).by_problem())) {
        package = settings.bundled_folder / "problems" / *next;
    } else {
        throw UsageError("you have solved every problem; name one to solve it again");
    }
    const Problem problem = formats::read_package(package, settings.open_options());
    const auto [work, is_new] = start_solution(package, options.language, ".", settings, common.force);
    try {
        toolchain::find_installation(toolchain::Languages(settings.languages_file).find_by_name(work.language));
    } catch (const toolchain::MissingTool& missing) {
        print_stderr(fmt::format("warning: {}. `judge start -l cpp` goes back to C++.", missing.what()));
    }
    if (common.json) {
        print(dump_json({{"problem", problem.id},
                         {"file", work.file.string()},
                         {"language", work.language},
                         {"created", is_new}}) +
              "\n");
    } else {
        print(fmt::format(
            "{}: {} {}\nRead it with `judge show`. Then `judge watch` judges each save, or `judge run` once.\n",
            printable_line(problem.title), is_new ? "wrote" : "go on in the file that you have,",
            printable_line(work.file.string())));
    }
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
