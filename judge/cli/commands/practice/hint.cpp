// `judge hint`: shows the next hint, or the editorial.

#include <unistd.h>

#include "cli/practice_common.hpp"
#include "formats/package.hpp"
#include "formats/statement/statement.hpp"
#include "report/markdown.hpp"

namespace xorjudge::cli {
namespace {

struct HintOptions {
    std::string problem;
    bool editorial = false;
};

ExitCode show_hint(const CommonOptions& common, const HintOptions& options) {
    const engine::EngineSettings settings = load_engine_settings(common);
    const Problem problem = formats::read_package(current_problem(options.problem, settings), settings.open_options());
    const report::Style style = report::Style::detect(STDOUT_FILENO);
    if (options.editorial) {
        const auto editorial = formats::read_editorial(problem);
        if (!editorial) throw UsageError(problem.id + " has no editorial in Markdown");
        print(common.json ? dump_json({{"problem", problem.id}, {"editorial", *editorial}}) + "\n"
                          : report::markdown_text(*editorial, style));
    } else {
        const Hints hints = reveal_hint(problem, settings);
        const Json document{{"problem", problem.id}, {"hints", hints.revealed}, {"total", hints.total}};
        print(common.json ? dump_json(document) + "\n" : hints_text(hints, problem, style));
    }
    return ExitCode::ok;
}

}  // namespace

Subcommand hint_command() {
    const auto options = std::make_shared<HintOptions>();
    return {.name = "hint",
            .summary = "Show the next hint, or the editorial",
            .options = {{"PROBLEM", &options->problem, current_problem_help},
                        {"--editorial", &options->editorial, "Show the editorial, which explains the whole solution"}},
            .run = [options](const CommonOptions& common) { return show_hint(common, *options); },
            .common_options = with_json | with_root};
}

}  // namespace xorjudge::cli
