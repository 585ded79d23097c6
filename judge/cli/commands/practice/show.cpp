#include <spawn.h>
#include <unistd.h>

#include "base/output_files.hpp"
#include "cli/practice_common.hpp"
#include "formats/package.hpp"
#include "formats/statement/statement.hpp"
#include "report/json_value.hpp"
#include "report/markdown.hpp"
#include "report/statement_page.hpp"

namespace xorjudge {
namespace {

struct ShowOptions {
    std::string problem;
    bool web = false;
};

// Whether or not that works, the user has been told where the page is.
void open_in_browser(std::string page) {
    std::string opener = "xdg-open";
    std::array<char*, 3> arguments{opener.data(), page.data(), nullptr};
    ::posix_spawnp(nullptr, opener.c_str(), nullptr, nullptr, arguments.data(), environ);
}

// The statement is worth showing even where that fails.
void make_samples(const CommonOptions& common, Problem& problem) {
    try {
        Context context(common);
        problem = with_samples_only(context.engine, problem);
    } catch (const std::runtime_error& error) {
        remark(std::string("The samples are not complete: ") + error.what());
    }
}

Exit show_statement(const CommonOptions& common, const ShowOptions& options) {
    const EngineSettings settings = settings_for(common);
    Problem problem = read_package(problem_at_hand(options.problem, settings), settings.opening());
    if (has_samples_to_make(problem)) make_samples(common, problem);
    const std::string statement = statement_of(problem);
    const Style style = Style::of(STDOUT_FILENO);
    fs::path page;
    if (options.web) {
        page = data_folder() / "statements" / (problem.id + ".html");
        const fs::path figures = fs::absolute(problem.folder / problem.statement).parent_path() / "";
        OutputFile(page, {"show --web", common.force})
            .write(statement_page(problem.title, statement, "file://" + figures.string()));
    }
    if (common.json) {
        print(dumped({{"problem", problem.id},
                      {"title", problem.title},
                      {"statement", statement},
                      {"page", options.web ? Json(page.string()) : Json()}}) +
              "\n");
    } else {
        print(options.web ? printable_line(page.string()) + "\n" : markdown_text(statement, style));
    }
    if (options.web && style.is_terminal && !common.json) open_in_browser(page);
    return Exit::ok;
}

}  // namespace

Subcommand show_command() {
    const auto options = std::make_shared<ShowOptions>();
    return writing_files(
        {"show",
         "Practice",
         "Show a problem's statement",
         {{"PROBLEM", &options->problem, "The problem (default: the one that you are working on in this folder)"},
          {"--web", &options->web, "Write it as a web page with typeset maths, and open that"}},
         [options](const CommonOptions& common) { return show_statement(common, *options); },
         false});
}

}  // namespace xorjudge
