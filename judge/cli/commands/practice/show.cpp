// `judge show`: shows a problem's statement in the terminal or in a browser.
#include <fmt/core.h>
#include <spawn.h>
#include <unistd.h>

#include "base/output_files.hpp"
#include "cli/practice_common.hpp"
#include "formats/package.hpp"
#include "report/markdown.hpp"
#include "statement/page.hpp"

namespace xorjudge::cli {
namespace {

struct ShowOptions {
    std::string problem;
    std::string language;
    bool web = false;
};

// A failure is ignored, because the page's path has already been printed.
void open_in_browser(std::string page) {
    std::string opener = "xdg-open";
    std::array<char*, 3> arguments{opener.data(), page.data(), nullptr};
    ::posix_spawnp(nullptr, opener.c_str(), nullptr, nullptr, arguments.data(), environ);
}

// If the samples cannot be generated, the statement is still shown.
void generate_samples(Context& context, Problem& problem) {
    try {
        problem = engine::prepare_samples(context.engine, problem);
    } catch (const std::runtime_error& error) {
        print_stderr(std::string("Some samples could not be generated:  ") + error.what());
    }
}

const Document& choose_statement(const Problem& problem, const std::string& language) {
    const Document* document = statement::choose_document(problem.statements, language);
    if (document == nullptr)
        throw UsageError(fmt::format("{} has no statement; look in {}", problem.id, problem.folder.string()));
    if (language.empty() || statement::is_in_language(*document, language)) return *document;
    if (document->language.empty())
        throw UsageError(problem.id + " does not say in which language its statement is; leave out --language");
    throw UsageError(fmt::format("{} has no statement in '{}'; it has: {}", problem.id, language,
                                 join(statement::list_languages(problem.statements), ", ")));
}

// What the reader should know besides the text, in Markdown.
std::string closing_notes(const Problem& problem, const statement::Rendering& rendering) {
    constexpr std::size_t max_names = 5;
    std::string notes;
    Strings names;
    for (const File& file : files_for_contestants(problem)) names.push_back(file.name);
    if (names.size() > max_names) {
        names.resize(max_names);
        names.emplace_back("…");
    }
    if (!names.empty())
        notes += "\n\nBeside your solution, `judge start` writes a folder with this problem's files: " +
                 report::escape_markdown(join(names, ", "));
    if (!rendering.figures.empty()) notes += "\n\nTo see the figures, add `--web`.";
    Strings languages = statement::list_languages(problem.statements);
    std::erase(languages, rendering.language);
    std::erase(languages, "");
    if (!languages.empty())
        notes +=
            "\n\nFor another language, add `--language` and one of: " + report::escape_markdown(join(languages, ", "));
    return notes;
}

std::string file_url(const fs::path& file) {
    std::string url = "file://";
    for (const char c : fs::absolute(file).string())
        url += is_word_char(c) || c == '/' || c == '.' ? std::string(1, c)
                                                       : fmt::format("%{:02X}", static_cast<unsigned char>(c));
    return url;
}

fs::path write_page(Context& context, const Problem& problem, const statement::Rendering& rendering, bool force) {
    report::StatementPage content = statement::page_content(context.engine, problem, rendering);
    if (rendering.pdf) content.links.push_back({"PDF", file_url(rendering.pdf->path())});
    fs::path page = data_folder() / "statements" / (problem.id + ".html");
    OutputFile(page, {"show --web", force}).write(report::statement_page(content));
    return page;
}

ExitCode show_statement(const CommonOptions& common, const ShowOptions& options) {
    Context context(common);
    const engine::EngineSettings& settings = context.engine.settings;
    OpenOptions open_options = settings.open_options();
    open_options.allows_missing_interactor = true;
    Problem problem = formats::read_package(current_problem(options.problem, settings), open_options);
    if (problem.statements.empty()) print_notes(problem);
    const Document document = choose_statement(problem, options.language);
    if (engine::needs_sample_generation(problem)) generate_samples(context, problem);
    const auto medium = options.web ? statement::Medium::page : statement::Medium::terminal;
    const statement::Rendering rendering = statement::render_statement(context.engine, problem, document, medium);
    const std::string markdown = statement::whole_markdown(context.engine, problem, rendering);
    const fs::path page = options.web ? write_page(context, problem, rendering, common.force) : "";
    Strings warnings;
    for (const Diagnostic& warning : rendering.warnings)
        warnings.push_back(describe(warning.position) + ": " + warning.message);
    if (common.json) {
        const Json json{{"problem", problem.id},
                        {"title", rendering.title},
                        {"statement", markdown},
                        {"page", options.web ? Json(page.string()) : Json()},
                        {"language", rendering.language},
                        {"languages", statement::list_languages(problem.statements)},
                        {"warnings", warnings}};
        context.print(dump_json(json) + "\n");
        return ExitCode::ok;
    }
    context.print(options.web ? printable_line(page.string()) + "\n"
                              : report::markdown_text(markdown + closing_notes(problem, rendering), context.style));
    for (const std::string& warning : warnings) print_stderr("warning: " + warning);
    if (options.web && context.style.is_terminal) open_in_browser(page);
    return ExitCode::ok;
}

}  // namespace

Subcommand show_command() {
    const auto options = std::make_shared<ShowOptions>();
    return {.name = "show",
            .summary = "Show a problem's statement",
            .options = {{"PROBLEM", &options->problem, current_problem_help},
                        {"--language", &options->language,
                         "The statement's language, such as en or sv (default: English, if there is one)", "CODE"},
                        {"--web", &options->web, "Open the statement in your browser, with typeset formulas"}},
            .run = [options](const CommonOptions& common) { return show_statement(common, *options); },
            .common_options = with_json | with_force | with_root};
}

}  // namespace xorjudge::cli
