// `judge hint`: shows the next hint, or the editorial.
#include "cli/practice_common.hpp"
#include "formats/package.hpp"
#include "report/markdown.hpp"
#include "statement/pdf.hpp"
#include "statement/statement.hpp"

namespace xorjudge::cli {
namespace {

struct HintOptions {
    std::string problem;
    bool editorial = false;
};

std::string editorial_markdown(engine::Engine& engine, const Problem& problem) {
    if (problem.editorials.empty()) throw UsageError(problem.id + " has no editorial");
    const statement::Rendering editorial =
        statement::render_editorial(engine, problem, problem.editorials.front(), statement::Medium::terminal);
    if (!editorial.markdown.empty() || !editorial.pdf) return editorial.markdown;
    return statement::pdf_markdown(engine, *editorial.pdf);
}

ExitCode show_hint(const CommonOptions& common, const HintOptions& options) {
    Context context(common);
    const engine::EngineSettings& settings = context.engine.settings;
    const Problem problem = formats::read_package(current_problem(options.problem, settings), settings.open_options());
    const report::Style& style = context.style;
    if (options.editorial) {
        const std::string editorial = editorial_markdown(context.engine, problem);
        print(common.json ? dump_json({{"problem", problem.id}, {"editorial", editorial}}) + "\n"
                          : report::markdown_text(editorial, style));
    } else {
        const Hints hints = reveal_hint(context.engine, problem);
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
