// Takes a document through the steps of rendering: conversion, figures, formulas and samples.
#include "statement/statement.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/regex.hpp>
#include <tuple>

#include "base/hash.hpp"
#include "formats/icpc/version.hpp"
#include "problem/samples.hpp"
#include "statement/figures.hpp"
#include "statement/formulas.hpp"
#include "statement/safe_html.hpp"
#include "statement/sample_blocks.hpp"
#include "statement/source_checks.hpp"

namespace xorjudge::statement {
namespace {

// A heading at the very start is the title, if no other heading has its level.
void take_title_from_heading(Conversion& conversion) {
    static const boost::regex in_html(R"(\A<h1>([^<]*)</h1>\n)");
    static const boost::regex in_markdown(R"(\A\s*#[ \t][^\n]*\n+)");
    boost::smatch heading;
    const bool is_title = boost::regex_search(conversion.html, heading, in_html) && conversion.html.rfind("<h1>") == 0;
    if (!is_title || !boost::regex_search(conversion.markdown, in_markdown)) return;
    if (conversion.title.empty()) conversion.title = unescape_html(heading.str(1));
    conversion.html = heading.suffix().str();
    conversion.markdown = boost::regex_replace(conversion.markdown, in_markdown, "");
}

// The package's own title is that of its preferred statement.
std::string choose_title(const Problem& problem, const Document& document, const std::string& title_in_text) {
    if (!document.title.empty()) return document.title;
    const bool is_translation = !problem.statements.empty() && document.language != problem.statements.front().language;
    const bool has_no_title = problem.title == problem.id;
    return !title_in_text.empty() && (is_translation || has_no_title) ? title_in_text : problem.title;
}

std::optional<Content> find_own_pdf(const DocumentFiles& files) {
    const Problem& problem = files.problem();
    for (const Document& other : files.role() == DocumentRole::statement ? problem.statements : problem.editorials) {
        const bool fits = other.kind == DocumentKind::pdf && other.language == files.document().language;
        if (fits && files.dir().has_file(other.file)) return files.dir().file(other.file);
    }
    return std::nullopt;
}

// Its warnings are still errors where they are certain mistakes.
Rendering render_document(engine::Engine& engine, const DocumentFiles& files, Medium medium) {
    const Problem& problem = files.problem();
    const Document& document = files.document();
    Rendering rendering{.language = document.language, .title = choose_title(problem, document, "")};
    collect_errors(rendering.warnings, [&] { rendering.pdf = find_own_pdf(files); });
    if (document.kind == DocumentKind::pdf) return rendering;

    Conversion conversion = convert_document(engine, files);
    check_constants(files, conversion);
    rendering.figures = resolve_figures(engine, files, medium, conversion);
    if (medium == Medium::page || !conversion.latex.empty()) check_formulas(engine, conversion);
    SampleBlocks samples;
    if (files.role() == DocumentRole::statement) {
        take_title_from_heading(conversion);
        rendering.title = choose_title(problem, document, conversion.title);
        samples = conversion.examples.empty() ? sample_blocks(problem) : sample_blocks(conversion.examples);
        check_sample_places(samples.size(), conversion);
    }
    place_samples(samples, conversion);
    rendering.markdown = std::move(conversion.markdown);
    rendering.html = std::move(conversion.html);
    std::ranges::stable_sort(conversion.findings, {}, [&](const Diagnostic& finding) {
        const Position& position = finding.position;
        return std::tuple(position.file != conversion.sources.front().file, position.file, position.line);
    });
    rendering.warnings.insert(rendering.warnings.end(), conversion.findings.begin(), conversion.findings.end());
    return rendering;
}

Rendering with_only_warnings(Rendering rendering) {
    for (Diagnostic& warning : rendering.warnings) warning.severity = Severity::warning;
    return rendering;
}

void check_samples(const Problem& problem, Diagnostics& diagnostics) {
    const std::vector<const TestCase*> samples = statement_order_samples(problem);
    const char* no_sample = "the statement has no sample; add data/sample/1.in and 1.ans";
    if (samples.empty()) diagnostics.push_back({Severity::warning, {problem.folder / "data/sample"}, no_sample});
    for (const TestCase* test : samples) {
        const auto has = [&](const char* extension) { return test->overrides.contains(extension); };
        const auto warn = [&](const char* message) {
            diagnostics.push_back({Severity::warning, test->origin, test->name + message});
        };
        // Legacy packages often keep their sample interactions under names of their own.
        if (is_interactive(problem) && test->overrides.empty() && problem.statement_samples.empty()) {
            warn(" is not shown, since only the interactor reads its input; add a .interaction file");
        } else if (has(".interaction") && (has(".in.statement") || has(".ans.statement"))) {
            warn(" has both a .interaction and a .statement file, and only the first is shown; remove one");
        } else if (test->output && has(".ans.statement") && formats::is_icpc_2025(problem)) {
            warn(" has both a .out and a .ans.statement file, and only the second is shown; remove one");
        }
    }
}

// The files solution/KIND.LANGUAGE.md, with the English one first.
Documents find_help_documents(const Problem& problem, const std::string& kind) {
    Documents documents;
    for (const fs::path name : PackageDir(problem).names("solution")) {
        if (!name.string().starts_with(kind + ".") || name.extension() != ".md") continue;
        add_document(documents, {.language = name == kind + ".en.md" ? "en" : "", .file = "solution" / name});
    }
    return documents;
}

}  // namespace

Strings list_languages(const Documents& documents) {
    Strings languages;
    for (const Document& document : documents) {
        if (!is_one_of(document.language, languages)) languages.push_back(document.language);
    }
    return languages;
}

bool is_in_language(const Document& document, std::string_view language) {
    const std::string wanted = lowercase(language_code(language));
    return lowercase(document.language) == wanted || lowercase(document.language).starts_with(wanted + "-");
}

const Document* choose_document(const Documents& documents, std::string_view language) {
    if (documents.empty()) return nullptr;
    if (language.empty()) return &documents.front();
    auto found = std::ranges::find(documents, language, &Document::language);
    const auto fits = [&](const Document& document) { return is_in_language(document, language); };
    if (found == documents.end()) found = std::ranges::find_if(documents, fits);
    return found == documents.end() ? &documents.front() : &*found;
}

Rendering render_statement(engine::Engine& engine, const Problem& problem, const Document& document, Medium medium) {
    return with_only_warnings(render_document(engine, {problem, document, DocumentRole::statement}, medium));
}

Rendering render_editorial(engine::Engine& engine, const Problem& problem, const Document& document, Medium medium) {
    return with_only_warnings(render_document(engine, {problem, document, DocumentRole::editorial}, medium));
}

std::optional<std::string> find_title(engine::Engine& engine, const Problem& problem) {
    if (problem.title != problem.id) return problem.title;
    if (problem.statements.empty() || problem.statements.front().kind == DocumentKind::pdf) return std::nullopt;
    const DocumentFiles files(problem, problem.statements.front(), DocumentRole::statement);
    Conversion conversion = convert_document(engine, files);
    take_title_from_heading(conversion);
    return conversion.title.empty() ? std::nullopt : std::optional(conversion.title);
}

Strings read_hints(engine::Engine& engine, const Problem& problem) {
    const Documents documents = find_help_documents(problem, "hints");
    if (documents.empty()) return {};
    Strings hints;
    for (const std::string& line :
         split(render_editorial(engine, problem, documents.front(), Medium::terminal).markdown, '\n')) {
        const bool is_heading = line.starts_with("## ");
        if (is_heading || hints.empty()) hints.emplace_back();
        if (!is_heading && !line.starts_with("# ")) hints.back() += line + "\n";
    }
    std::erase_if(hints, [](const std::string& hint) { return trimmed(hint).empty(); });
    return hints;
}

Strings render_hints(engine::Engine& engine, const Problem& problem) {
    const Documents documents = find_help_documents(problem, "hints");
    if (documents.empty()) return {};
    const std::string html = html_with_figures(render_editorial(engine, problem, documents.front()));
    static const boost::regex heading(R"(<h([12])[^>]*>.*?</h\1>)");
    Strings hints(boost::sregex_token_iterator(html.begin(), html.end(), heading, -1), {});
    std::erase_if(hints, [](const std::string& hint) { return trimmed(hint).empty(); });
    return hints;
}

std::optional<Document> find_lesson(const Problem& problem) {
    const Documents documents = find_help_documents(problem, "lesson");
    if (documents.empty()) return std::nullopt;
    return documents.front();
}

Diagnostics check_statements(engine::Engine& engine, const Problem& problem) {
    Diagnostics diagnostics;
    for (const Document& document : problem.statements) {
        // In other formats, a second document in one language is the same text in another form.
        const auto first = std::ranges::find(problem.statements, document.language, &Document::language);
        if (!formats::is_icpc(problem) && &*first != &document) continue;
        Rendering rendering = render_document(engine, {problem, document, DocumentRole::statement}, Medium::page);
        if (!formats::is_icpc_2025(problem)) rendering = with_only_warnings(std::move(rendering));
        diagnostics.insert(diagnostics.end(), rendering.warnings.begin(), rendering.warnings.end());
    }
    if (!problem.statements.empty() && formats::is_icpc(problem)) check_samples(problem, diagnostics);
    return diagnostics;
}

std::string html_with_figures(const Rendering& rendering) {
    std::string html = rendering.html;
    for (const File& figure : rendering.figures) {
        const std::string url = "data:" + picture_type(figure.name) + ";base64," + to_base64(figure.content.text());
        html = replace_all(html, fmt::format("<img src=\"{}\"", figure.name), fmt::format("<img src=\"{}\"", url));
    }
    return html;
}

}  // namespace xorjudge::statement
