// `judge show`: shows a problem's statement in the terminal or in a browser.
#include <spawn.h>
#include <unistd.h>

#include "base/output_files.hpp"
#include "cli/practice_common.hpp"
#include "formats/package.hpp"
#include "formats/statement/statement.hpp"
#include "report/markdown.hpp"
#include "report/statement_page.hpp"

namespace xorjudge::cli {
namespace {

struct ShowOptions {
    std::string problem;
    bool web = false;
};

// A failure is ignored, because the page's path has already been printed.
void open_in_browser(std::string page) {
    std::string opener = "xdg-open";
    std::array<char*, 3> arguments{opener.data(), page.data(), nullptr};
    ::posix_spawnp(nullptr, opener.c_str(), nullptr, nullptr, arguments.data(), environ);
}

// If the samples cannot be generated, the statement is still shown.
void generate_samples(const CommonOptions& common, Problem& problem) try {
    Context context(common);
    problem = engine::prepare_samples(context.engine, problem);
} catch (const std::runtime_error& error) {
    print_stderr(std::string("Some samples could not be generated:  ") + error.what());
}

ExitCode show_statement(const CommonOptions& common, const ShowOptions& options) {
    const engine::EngineSettings settings = load_engine_settings(common);
    Problem problem = formats::read_package(current_problem(options.problem, settings), settings.open_options());
    if (engine::needs_sample_generation(problem)) generate_samples(common, problem);
    const std::string statement = formats::read_full_statement(problem);
    const report::Style style = report::Style::detect(STDOUT_FILENO);
    fs::path page;
    if (options.web) {
        page = data_folder() / "statements" / (problem.id + ".html");
        const fs::path figures = fs::absolute(problem.folder / problem.statement).parent_path() / "";
        OutputFile(page, {"show --web", common.force})
            .write(report::statement_page(problem.title, statement, "file://" + figures.string()));
    }
    if (common.json) {
        const Json path = options.web ? Json(page.string()) : Json();
        const Json document{
            {"problem", problem.id}, {"title", problem.title}, {"statement", statement}, {"page", path}};
        print(dump_json(document) + "\n");
    } else {
        print(options.web ? printable_line(page.string()) + "\n" : report::markdown_text(statement, style));
    }
    if (options.web && style.is_terminal && !common.json) open_in_browser(page);
    return ExitCode::ok;
}

}  // namespace

Subcommand show_command() {
    const auto options = std::make_shared<ShowOptions>();
    return {.name = "show",
            .summary = "Show a problem's statement",
            .options = {{"PROBLEM", &options->problem, current_problem_help},
                        {"--web", &options->web, "Open the statement in your browser, with typeset formulas"}},
            .run = [options](const CommonOptions& common) { return show_statement(common, *options); },
            .common_options = with_json | with_force | with_root};
}

}  // namespace xorjudge::cli
