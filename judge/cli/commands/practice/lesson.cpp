// `judge lesson`: shows the lesson that comes before a problem.
#include "base/json.hpp"
#include "cli/context.hpp"
#include "practice/tracks.hpp"
#include "report/markdown.hpp"
#include "statement/statement.hpp"

namespace xorjudge::cli {
namespace {

ExitCode show_lesson(const CommonOptions& common, std::string name) {
    Context context(common);
    const engine::EngineSettings& settings = context.engine.settings;
    if (name.empty())
        name =
            settings.bundled_folder / "problems" / practice::read_bundled_tracks(settings.bundled_folder).at(0).problem;
    const Problem problem = open_problem(name, settings);
    const std::optional<Document> lesson = statement::find_lesson(problem);
    if (!lesson) throw UsageError(problem.id + " has no lesson; for the lesson on bits, run `judge lesson`");
    const std::string markdown =
        statement::render_editorial(context.engine, problem, *lesson, statement::Medium::terminal).markdown;
    context.print(common.json ? dump_json({{"problem", problem.id}, {"lesson", markdown}}) + "\n"
                              : report::markdown_text(markdown, context.style));
    return ExitCode::ok;
}

}  // namespace

Subcommand lesson_command() {
    const auto problem = std::make_shared<std::string>();
    return {.name = "lesson",
            .summary = "Show the first lesson, on binary numbers and the bit operators",
            .options = {{"PROBLEM", problem.get(), "Show this problem's lesson instead, if it has one"}},
            .run = [problem](const CommonOptions& common) { return show_lesson(common, *problem); },
            .common_options = with_json | with_root};
}

}  // namespace xorjudge::cli
