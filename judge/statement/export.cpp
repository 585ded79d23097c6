#include "statement/export.hpp"

#include <fmt/core.h>

#include <boost/regex.hpp>

#include "formats/export/parts.hpp"
#include "problem/samples.hpp"
#include "statement/figures.hpp"
#include "statement/page.hpp"
#include "statement/sample_blocks.hpp"

namespace xorjudge::statement {
namespace {

std::string escape_latex(std::string_view text) {
    std::string escaped;
    for (const char c : printable_line(text)) {
        if (c == '\\' || c == '~' || c == '^') {
            escaped += fmt::format("\\char{} ", int{c});
        } else {
            if (std::string_view("#$%&_{}").find(c) != std::string_view::npos) escaped += '\\';
            escaped += c;
        }
    }
    return escaped;
}

std::string sample_latex(const char* heading, const std::string& text) {
    return fmt::format("\n\\subsection*{{{}}}\n\\begin{{verbatim}}\n{}\\end{{verbatim}}\n", heading,
                       replace_all(normalize_newlines(text), "\\end{verbatim}", "\\end {verbatim}"));
}

// The samples that problemtools will not find in data/sample, and so will not add to the statement.
std::string hidden_samples_latex(const Problem& problem) {
    std::string latex;
    for (const TestCase* sample : statement_order_samples(problem)) {
        if (sample->input && !formats::is_hidden_sample(problem, *sample)) continue;
        FilesByExtension files = displayed_files(problem, *sample);
        // The sample interactions of these problems stay in data/sample.
        if (is_interactive(problem) || is_multi_pass(problem)) files.erase(".interaction");
        for (const auto& [extension, heading] :
             {std::pair{".in", "Sample Input"}, {".ans", "Sample Output"}, {".interaction", "Sample Interaction"}}) {
            if (files.contains(extension)) latex += sample_latex(heading, files.at(extension).text());
        }
    }
    return latex;
}

// The importers add the problem's samples themselves, so examples are written out only if it has none.
std::string whole_latex(const Problem& problem, const Conversion& conversion) {
    static const boost::regex place(R"(^[ \t]*\\\{\\\{(?:nextsample|remainingsamples)\\\}\\\}$)");
    const bool shows_examples = statement_order_samples(problem).empty();
    std::size_t next = 0;
    const std::string body = boost::regex_replace(conversion.latex, place, [&](const boost::smatch&) {
        if (!shows_examples || next == conversion.examples.size()) return std::string();
        const OwnExample& example = conversion.examples[next++];
        return sample_latex("Sample Input", example.input) + sample_latex("Sample Output", example.output);
    });
    return fmt::format("\\problemname{{{}}}\n\n{}\n", escape_latex(problem.title), body);
}

// DOMjudge shows only a PDF, a web page or plain text, and only under a name with no language in it.
void write_domjudge_statement(engine::Engine& engine, const Problem& problem, formats::ExportedPackage& package) {
    const Document& document = problem.statements.front();
    const Rendering rendering = render_statement(engine, problem, document);
    if (rendering.pdf) return package.add("problem.pdf", *rendering.pdf);
    if (document.file == "problem.html" || document.file == "problem.txt")
        return package.add(document.file, PackageDir(problem).file(document.file));
    for (const Diagnostic& warning : rendering.warnings)
        package.note(fmt::format("in problem.html: {}: {}", describe(warning.position), warning.message));
    package.add_text("problem.html", report::portable_statement(page_content(engine, problem, rendering)));
}

// Writes it as LaTeX for legacy data, and otherwise as Markdown.
void write_converted(engine::Engine& engine, const DocumentFiles& files, const fs::path& base,
                     formats::ExportedPackage& package) {
    const Problem& problem = files.problem();
    const bool wants_latex = package.has_legacy_data();
    Conversion conversion = convert_document(engine, files, wants_latex ? PandocUse::always : PandocUse::if_needed);
    if (conversion.has_failed)
        throw UsageError("the statement cannot be converted, so nothing was written: " +
                         conversion.findings.back().message);
    if (!wants_latex && formats::is_icpc(problem) && !conversion.own_markdown.empty())
        return package.add_text(base.string() + ".md", conversion.own_markdown);
    for (const File& figure : resolve_figures(engine, files, Medium::page, conversion)) {
        put_file(package.files, {base.parent_path() / figure.name, figure.content});
        if (wants_latex && !is_one_of(picture_type(figure.name), {"image/png", "image/jpeg"}))
            package.note("LaTeX cannot show the figure " + figure.name + "; save it as a PNG file");
    }
    for (const Diagnostic& finding : package.is_for_domjudge ? Diagnostics{} : conversion.findings)
        package.note(describe(finding.position) + ": " + finding.message);
    if (wants_latex)
        return package.add_text(base.string() + ".tex",
                                whole_latex(problem, conversion) + hidden_samples_latex(problem));
    if (statement_order_samples(problem).empty()) place_samples(sample_blocks(conversion.examples), conversion);
    package.add_text(base.string() + ".md", conversion.markdown);
}

}  // namespace

void export_statement(engine::Engine& engine, const Problem& problem, formats::ExportedPackage& package) {
    if (problem.statements.empty()) return package.note("there is no statement, which the format requires");
    const Document& document = problem.statements.front();
    const DocumentFiles files(problem, document, DocumentRole::statement);
    const std::string folder = package.is_legacy() ? "problem_statement" : "statement";
    const std::string base = folder + "/problem." + formats::statement_language(problem);
    if (formats::is_icpc(problem) && document.file.has_parent_path())
        formats::copy_folder(problem, document.file.parent_path(), folder, package);
    if (package.is_for_domjudge) write_domjudge_statement(engine, problem, package);
    if (document.kind == DocumentKind::pdf) {
        if (!files.dir().has_file(document.file)) files.dir().fail(document.file, "this file is missing");
        package.add(base + ".pdf", files.dir().file(document.file));
        if (package.has_legacy_data()) package.note("Kattis needs a statement in LaTeX, and this is a PDF");
    } else if (document.kind == DocumentKind::latex && formats::is_icpc(problem)) {
        const std::string text = substitute_latex_constants(files.dir().text(document.file), problem.constants);
        const std::string samples = package.has_legacy_data() ? hidden_samples_latex(problem) : "";
        package.add_text(base + ".tex", substitute_constants(text, problem.constants) + samples);
    } else {
        write_converted(engine, files, base, package);
    }
}

}  // namespace xorjudge::statement
