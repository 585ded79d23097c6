// Exports the statement with its figures, the attachments and the editorial.
#include "formats/statement/statement.hpp"
#include "base/hash.hpp"
#include "formats/export/parts.hpp"
#include "formats/statement/latex.hpp"
#include "problem/samples.hpp"

namespace xorjudge::formats {
namespace {

void copy_folder(const Problem& problem, const fs::path& from, const std::string& to, ExportedPackage& package) {
    try {
        for (File file : PackageDir(problem).files_under(from)) {
            const std::string extension = fs::path(file.name).extension();
            const bool is_statement = from == problem.statement.parent_path() && file.name.starts_with("problem.") &&
                                      is_one_of(extension, {".md", ".tex", ".pdf"});
            // A statement in another language would need a title in that language.
            if (is_statement || file.name.starts_with("hints.") ||
                !std::ranges::all_of(split(file.name, '/'), is_valid_name))
                continue;
            if (extension == ".md" || extension == ".tex")
                file.content = Content::from_string(substitute_constants(file.content.text(), problem.constants));
            // Neither importer takes folders of attachments.
            if (to == "attachments" && package.has_legacy_data()) file.name = replace_all(file.name, "/", "-");
            package.add(to + "/" + file.name, file.content);
        }
    } catch (const BadInput& error) {
        package.note(from.string() + "/ is left out: " + error.diagnostics().front().message);
    }
}

// The images that the Markdown shows from the statement's folder.
Files find_figures(const Problem& problem, const std::string& markdown) {
    const PackageDir dir(problem);
    Files figures;
    for (std::size_t at = 0; (at = markdown.find("](", at)) != std::string::npos;) {
        at += 2;
        const std::string name = markdown.substr(at, markdown.find_first_of(") \n", at) - at);
        const fs::path path = problem.statement.parent_path() / name;
        if (is_one_of(lowercase(path.extension().string()), {".png", ".jpg", ".jpeg", ".gif", ".svg"}) &&
            std::ranges::all_of(split(name, '/'), is_valid_name) && dir.has_file(path))
            put_file(figures, {name, dir.file(path)});
    }
    return figures;
}

std::string embed_figures(const Problem& problem, std::string markdown) {
    for (const File& figure : find_figures(problem, markdown)) {
        const std::string extension = lowercase(fs::path(figure.name).extension().string().substr(1));
        const std::string type = replace_all(replace_all(extension, "jpg", "jpeg"), "svg", "svg+xml");
        markdown = replace_all(markdown, "](" + figure.name,
                               fmt::format("](data:image/{};base64,{}", type, to_base64(figure.content.text())));
    }
    return markdown;
}

// The samples that problemtools will not find in data/sample, and so will not add to the statement.
std::string hidden_samples_latex(const Problem& problem) {
    std::string markdown;
    for (const TestCase* sample : statement_order_samples(problem)) {
        if (sample->input && !is_hidden_sample(problem, *sample)) continue;
        FilesByExtension files = displayed_files(problem, *sample);
        // The sample interactions of these problems stay in data/sample.
        if (is_interactive(problem) || is_multi_pass(problem)) files.erase(".interaction");
        for (const auto& [extension, heading] :
             {std::pair{".in", "Sample Input"}, {".ans", "Sample Output"}, {".interaction", "Sample Interaction"}}) {
            if (files.contains(extension))
                markdown += fmt::format("### {}\n\n{}\n", heading, markdown_code_block(files.at(extension).text()));
        }
    }
    const std::string latex = latex_from_markdown(markdown, "");
    return markdown.empty() ? "" : latex.substr(latex.find('\n'));
}

// DOMjudge shows only a PDF, a web page or plain text, and only under a name with no language in it.
void write_domjudge_statement(const Problem& problem, ExportedPackage& package) {
    const PackageDir dir(problem);
    for (const fs::path& pdf : {fs::path(problem.statement).replace_extension(".pdf"), fs::path("problem.pdf"),
                                fs::path("problem_statement/problem.pdf")}) {
        if (dir.has_file(pdf)) return package.add("problem.pdf", dir.file(pdf));
    }
    for (const char* name : {"problem.html", "problem.txt"}) {
        if (problem.statement.empty() && dir.has_file(name)) return package.add(name, dir.file(name));
    }
    if (!problem.statement.empty()) package.statement_markdown = embed_figures(problem, read_full_statement(problem));
}

}  // namespace

std::string statement_language(const Problem& problem) {
    const std::string dotted = problem.statement.stem().extension();
    return dotted.empty() || !is_icpc(problem) ? "en" : dotted.substr(1);
}

void write_statement(const Problem& problem, ExportedPackage& package) {
    copy_folder(problem, "attachments", "attachments", package);
    if (is_icpc_2025(problem) && !package.has_legacy_data()) copy_folder(problem, "solution", "solution", package);
    if (package.is_for_domjudge) write_domjudge_statement(problem, package);
    if (problem.statement.empty()) return package.note("there is no statement, which the format requires");
    const std::string folder = package.is_legacy() ? "problem_statement" : "statement";
    const std::string base = folder + "/problem." + statement_language(problem);
    const std::string extension = !is_icpc(problem) ? ".md" : problem.statement.extension();
    const std::string samples = package.has_legacy_data() ? hidden_samples_latex(problem) : "";
    if (extension == ".pdf") {
        package.add(base + extension, PackageDir(problem).file(problem.statement));
        if (package.has_legacy_data()) package.note("Kattis needs a statement in LaTeX, and this is a PDF");
    } else if (extension == ".tex") {
        const std::string text =
            substitute_latex_constants(PackageDir(problem).text(problem.statement), problem.constants);
        package.add_text(base + extension, substitute_constants(text, problem.constants) + samples);
    } else if (package.has_legacy_data()) {
        package.add_text(base + ".tex", latex_from_markdown(*read_statement_body(problem), problem.title) + samples);
    } else {
        package.add_text(base + extension, *read_statement_body(problem));
    }
    if (is_icpc(problem)) return copy_folder(problem, problem.statement.parent_path(), folder, package);
    for (const File& figure : find_figures(problem, read_statement_body(problem).value_or("")))
        package.add(folder + "/" + figure.name, figure.content);
}

}  // namespace xorjudge::formats
