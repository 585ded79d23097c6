// `judge booklet`: writes problems, or their editorials, as one printable file.
#include "booklet/booklet.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>

#include "base/output_files.hpp"
#include "cli/booklet_contents.hpp"
#include "engine/prepare/jury_solutions.hpp"
#include "engine/prepare/preparation.hpp"
#include "report/judgement_json.hpp"
#include "statement/page.hpp"

namespace xorjudge::cli {
namespace {

struct BookletOptions {
    Strings problems;
    std::string out;
    bool solutions = false;
    std::string language;
    std::string title;
    std::string date;
    std::string paper;
};

const Documents& booklet_documents(const Problem& problem, const BookletOptions& options) {
    return options.solutions ? problem.editorials : problem.statements;
}

// Refuses a booklet that would have nothing of what was asked for, and otherwise warns of each problem that lacks it.
Diagnostics check_booklet_documents(const BookletContents& contents, const BookletOptions& options) {
    const std::string noun = options.solutions ? "editorial" : "statement";
    Diagnostics warnings;
    Strings languages;
    const auto is_wanted = [&](const Document& document) {
        return statement::is_in_language(document, options.language);
    };
    for (const auto& [label, problem] : contents.problems) {
        const Documents& documents = booklet_documents(problem, options);
        for (const std::string& language : statement::list_languages(documents)) {
            if (!language.empty() && !is_one_of(language, languages)) languages.push_back(language);
        }
        std::string message;
        if (documents.empty()) {
            message = "this problem has no " + noun;
        } else if (!options.language.empty() && std::ranges::none_of(documents, is_wanted)) {
            message = fmt::format("this problem has no {} in '{}', so the booklet has {}", noun, options.language,
                                  documents.front().file.string());
        }
        if (!message.empty()) warnings.push_back({Severity::warning, {problem.origin}, message});
    }
    if (warnings.size() < contents.problems.size()) return warnings;
    if (options.language.empty() || languages.empty())
        throw UsageError(
            fmt::format("there is no {} to print{}", noun, options.language.empty() ? "" : " in that language"));
    throw UsageError(
        fmt::format("there is no {} in '{}'; the languages are: {}", noun, options.language, join(languages, ", ")));
}

// Generates the samples, and infers the time limit as `judge run` does if the package states none.
void prepare_for_booklet(Context& context, Problem& problem, Diagnostics& warnings) {
    context.progress.clear();
    print_notes(problem);
    if (!problem.limits.time && !is_output_only(problem)) {
        print_stderr(problem.limits.fits_time
                         ? "The time limit of " + problem.id + " is fitted to this computer."
                         : problem.id + " states no time limit, so the limit is inferred from its solutions.");
        try {
            problem.limits.time = prepare_with_time_limit(context.engine, problem, engine::PrepareFor::judging).second;
        } catch (const BadInput& error) {
            const Diagnostic& first = error.diagnostics().front();
            warnings.push_back(
                {Severity::warning, first.position, "the booklet gives no time limit: " + first.message});
        }
    }
    if (engine::needs_sample_generation(problem)) problem = engine::prepare_samples(context.engine, std::move(problem));
}

booklet::BookletProblem render_for_booklet(engine::Engine& engine, const LabelledProblem& entry,
                                           const BookletOptions& options) {
    const Problem& problem = entry.problem;
    booklet::BookletProblem rendered{.label = entry.label, .text = {.title = problem.title}, .package = problem.origin};
    if (!options.solutions) rendered.limits = statement::describe_limits(problem);
    const Document* document = statement::choose_document(booklet_documents(problem, options), options.language);
    if (document == nullptr) return rendered;
    rendered.text = options.solutions ? statement::render_editorial(engine, problem, *document)
                                      : statement::render_statement(engine, problem, *document);
    return rendered;
}

booklet::Booklet assemble_booklet(engine::Engine& engine, const BookletContents& contents,
                                  const BookletOptions& options) {
    booklet::Booklet booklet{.title = options.title.empty() ? contents.title : options.title,
                             .date = options.date.empty() ? contents.date : options.date,
                             .has_solutions = options.solutions,
                             .paper = options.paper == "letter" ? booklet::Paper::letter : booklet::Paper::a4};
    if (booklet.title.empty()) booklet.title = "Problem set";
    booklet.problems.resize(contents.problems.size());
    for (std::size_t i = 0; i < contents.problems.size(); ++i)
        engine.jobs.add([&, i] { booklet.problems[i] = render_for_booklet(engine, contents.problems[i], options); });
    engine.jobs.run();
    return booklet;
}

ExitCode write_booklet(const CommonOptions& common, const BookletOptions& options) {
    const std::string extension = lowercase(fs::path(options.out).extension().string());
    if (!is_one_of(extension, {".pdf", ".html"}))
        throw UsageError("the name after --out must end with .pdf or .html, as in --out booklet.pdf");
    Context context(common);
    BookletContents contents = read_booklet_contents(options.problems, context.engine.settings);
    Diagnostics warnings = contents.warnings;
    std::ranges::move(check_booklet_documents(contents, options), std::back_inserter(warnings));
    // A booklet that was handed out must not silently become one with the solutions.
    OutputFile output(options.out, {options.solutions ? "booklet --solutions" : "booklet", common.force});
    if (!options.solutions) {
        for (LabelledProblem& entry : contents.problems) prepare_for_booklet(context, entry.problem, warnings);
    }
    const booklet::Booklet booklet = assemble_booklet(context.engine, contents, options);
    context.engine.events.started("typeset the booklet");
    const booklet::BookletFile file =
        extension == ".pdf" ? booklet::make_pdf(context.engine, booklet) : booklet::make_html(context.engine, booklet);
    output.write(file.content.text());

    Json problems = Json::array();
    for (const booklet::BookletProblem& problem : booklet.problems) {
        warnings.insert(warnings.end(), problem.text.warnings.begin(), problem.text.warnings.end());
        problems.push_back(
            {{"label", problem.label}, {"title", problem.text.title}, {"language", problem.text.language}});
    }
    warnings.insert(warnings.end(), file.warnings.begin(), file.warnings.end());
    if (common.json) {
        const Json json{
            {"file", options.out}, {"problems", problems}, {"diagnostics", report::diagnostics_json(warnings)}};
        context.print(dump_json(json) + "\n");
        return ExitCode::ok;
    }
    context.progress.clear();
    write_all(STDERR_FILENO, report::Style::detect(STDERR_FILENO).diagnostics(warnings));
    context.print(fmt::format("Wrote {} with {}{}.\n", printable_line(options.out),
                              options.solutions ? "the solutions of " : "", pluralize(problems.size(), "problem")));
    return ExitCode::ok;
}

}  // namespace

Subcommand booklet_command() {
    const auto options = std::make_shared<BookletOptions>();
    return {
        .name = "booklet",
        .summary = "Write problems as one PDF or HTML file, to print",
        .options = {{"PROBLEM",
                     &options->problems,
                     "Problems, a contest, a folder of problems, or beginner, olympiad, icpc or xor",
                     {},
                     true},
                    {"-o,--out", &options->out, "The file to write; its name ends with .pdf or .html", "FILE", true},
                    {"--solutions", &options->solutions, "Write the editorials instead of the statements"},
                    {"--language", &options->language, "The language, such as sv (default: English)", "CODE"},
                    {"--title", &options->title, "The title on the cover (default: the contest's name)", "TEXT"},
                    {"--date", &options->date, "The date on the cover (default: the contest's start)", "TEXT"},
                    choice_option("--paper", &options->paper, "The paper (default: a4)", "SIZE", {"a4", "letter"})},
        .run = [options](const CommonOptions& common) { return write_booklet(common, *options); },
        .common_options = with_json | with_root | with_jobs_and_sandbox | with_force | with_overrides};
}

}  // namespace xorjudge::cli
