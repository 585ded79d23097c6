#include "statement/export.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/regex.hpp>
#include <set>

#include "formats/export/parts.hpp"
#include "problem/samples.hpp"
#include "statement/export_latex.hpp"
#include "statement/figures.hpp"
#include "statement/page.hpp"
#include "statement/sample_blocks.hpp"

namespace xorjudge::statement {
namespace {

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

// As the format spells it. An unknown language is taken for English, unless another document is in English.
std::string exported_language(const Document& document, const Documents& documents) {
    static const boost::regex code("([a-z]{2,3})(?:[-_]([a-z]{2}))?");
    const std::string language = lowercase(language_code(document.language));
    boost::smatch parts;
    if (!boost::regex_match(language, parts, code))
        return std::ranges::count(documents, "en", &Document::language) > 0 ? "und" : "en";
    std::string region = parts.str(2);
    for (char& letter : region) letter = static_cast<char>(letter - 'a' + 'A');
    return region.empty() ? parts.str(1) : parts.str(1) + "-" + region;
}

// Writes either the statements or the editorials, with the files that they use, into one folder of the package.
class DocumentExporter {
public:
    DocumentExporter(engine::Engine& engine, const Problem& problem, DocumentRole role,
                     formats::ExportedPackage& package)
        : engine_(engine), problem_(problem), role_(role), package_(package) {}

    void write_all() {
        const Documents& documents = is_statement() ? problem_.statements : problem_.editorials;
        if (documents.empty()) return;
        copy_own_folder(documents.front().file.parent_path());
        std::set<std::string> languages;
        Strings without_place;
        Strings repeated;
        for (const Document& document : documents) {
            const std::string language = exported_language(document, documents);
            if (!languages.insert(language).second) {
                if (!is_other_form(document)) repeated.push_back(document.file);
            } else if (has_place(document)) {
                write({problem_, document, role_}, language);
            } else {
                without_place.push_back(document.file);
            }
        }
        std::string folder = is_statement() ? "statement/" : "solution/";
        if (package_.is_legacy()) folder = "problem_statement/";
        for (const File& file : files_) put_file(package_.files, {folder + file.name, file.content});
        package_.note_left_out(without_place, "the legacy format has no editorials (--format 2025-09 has)");
        package_.note_left_out(repeated, fmt::format("the format has one {} for each language", noun()));
        package_.note_left_out(unusable_names_, "the format does not allow such a name");
        if (!pdfs_.empty()) package_.note("Kattis needs a statement in LaTeX, and not a PDF: " + join(pdfs_, ", "));
    }

private:
    bool is_statement() const { return role_ == DocumentRole::statement; }
    const char* noun() const { return is_statement() ? "statement" : "editorial"; }
    bool wants_latex() const { return is_statement() && package_.has_legacy_data(); }
    bool is_preferred_statement(const Document& document) const {
        return is_statement() && &document == &problem_.statements.front();
    }

    // BAPCtools keeps the editorial of a legacy package beside the statement.
    bool has_place(const Document& document) const {
        if (is_statement() || !package_.is_legacy()) return true;
        return formats::is_icpc(problem_) && document.file.parent_path() != "solution";
    }

    // Whether the package has the text of this second document in one language all the same.
    bool is_other_form(const Document& document) const {
        if (document.kind == DocumentKind::polygon_sections || document.kind == DocumentKind::polygon_latex)
            return true;
        const bool suits_domjudge = document.kind == DocumentKind::pdf || document.file == "problem.html";
        return suits_domjudge && is_statement() && package_.is_for_domjudge &&
               document.language == problem_.statements.front().language;
    }

    // LaTeX may use files in ways that pandoc does not see, so the whole folder of an ICPC package is kept.
    void copy_own_folder(const fs::path& folder) {
        if (!formats::is_icpc(problem_) || folder.empty()) return;
        if (!is_statement() && (folder != "solution" || package_.is_legacy())) return;
        copied_folder_ = folder;
        const auto is_in = [](const Documents& documents, const fs::path& path) {
            return std::ranges::count(documents, path, &Document::file) > 0;
        };
        Strings hints;
        for (const File& file : formats::read_folder_to_copy(problem_, folder, package_)) {
            const fs::path path = folder / file.name;
            if (is_in(problem_.statements, path) || is_in(problem_.editorials, path)) continue;
            if (file.name.starts_with("hints.")) {
                hints.push_back(path);
            } else if (formats::sanitize_path(file.name) != file.name) {
                unusable_names_.push_back(path);
            } else {
                files_.push_back(file);
            }
        }
        package_.note_left_out(hints, "the format has no hints");
    }

    void write(const DocumentFiles& files, const std::string& language) {
        const Document& document = files.document();
        const std::string stem = (is_statement() ? "problem." : "solution.") + language;
        const std::string title =
            is_statement() ? render_statement(engine_, problem_, document, Medium::terminal).title : "";
        if (document.kind == DocumentKind::pdf) {
            if (!files.dir().has_file(document.file)) files.dir().fail(document.file, "this file is missing");
            put_file(files_, {stem + ".pdf", files.dir().file(document.file)});
            if (wants_latex()) pdfs_.push_back(document.file);
        } else if (!write_text(files, stem, title)) {
            return;
        }
        if (is_statement()) package_.titles.emplace_back(language, title);
    }

    // Returns false if it is left out.
    bool write_text(const DocumentFiles& files, const std::string& stem, const std::string& title) {
        const Document& document = files.document();
        const bool keeps_latex = formats::is_icpc(problem_) && document.kind == DocumentKind::latex;
        Conversion conversion =
            convert_document(engine_, files, wants_latex() ? PandocUse::always : PandocUse::if_needed);
        if (conversion.has_failed && !keeps_latex) {
            const std::string& reason = conversion.findings.back().message;
            if (is_preferred_statement(document))
                throw UsageError("the statement cannot be converted, so nothing was written: " + reason);
            package_.note_left_out({document.file}, reason);
            return false;
        }
        if (keeps_latex) {
            std::string latex = with_used_files(files, latex_with_constants(files, document.file), conversion);
            if (wants_latex()) latex = adapt_to_problemtools(latex, title) + hidden_samples_latex(problem_);
            add_text(stem + ".tex", latex);
        } else if (!wants_latex() && formats::is_icpc(problem_) && !conversion.own_markdown.empty()) {
            add_text(stem + ".md", with_used_files(files, conversion.own_markdown, conversion));
        } else {
            add_converted_figures(files, conversion);
            if (statement_order_samples(problem_).empty() || !is_statement())
                place_samples(sample_blocks(conversion.examples), conversion);
            if (wants_latex()) {
                add_text(stem + ".tex", whole_latex(problem_, title, conversion) + hidden_samples_latex(problem_));
            } else {
                add_text(stem + ".md", conversion.markdown);
            }
        }
        return true;
    }

    void add_converted_figures(const DocumentFiles& files, Conversion& conversion) {
        for (const File& figure : resolve_figures(engine_, files, Medium::page, conversion, files_)) {
            put_file(files_, figure);
            if (wants_latex() && !is_one_of(picture_type(figure.name), {"image/png", "image/jpeg"}))
                package_.note("LaTeX cannot show the figure " + figure.name + "; save it as a PNG file");
        }
        for (const auto& [written, path] : conversion.used_files) std::erase(unusable_names_, path.string());
        // The notes about problem.html have said the same.
        if (package_.is_for_domjudge && is_preferred_statement(files.document())) return;
        for (const Diagnostic& finding : conversion.findings)
            package_.note(describe(finding.position) + ": " + finding.message);
    }

    // For a text that is not converted. Adds each file that it uses and that was not copied with its folder, under a
    // name that the format allows. Returns the text with those names.
    std::string with_used_files(const DocumentFiles& files, const std::string& text, Conversion& conversion) {
        resolve_figures(engine_, files, Medium::terminal, conversion);
        const bool is_in_copied_folder =
            !copied_folder_.empty() && files.document().file.parent_path() == copied_folder_;
        NewNames new_names;
        std::map<std::string, fs::path> included;  // the LaTeX files, by their names in the export
        for (const auto& [written, path] : conversion.used_files) {
            std::string name = path.lexically_relative(copied_folder_);
            if (!is_in_copied_folder || find_file(files_, name) == nullptr) {
                const Content content = files.dir().file(path);
                name = free_name(files_, {formats::sanitize_name(path.filename()), content});
                put_file(files_, {name, content});
                std::erase(unusable_names_, path.string());
                if (written != name && written != fs::path(name).stem()) new_names[written] = name;
            }
            if (document_kind(path) == DocumentKind::latex) included[name] = path;
        }
        std::string renamed = rename_files(text, files.document().kind, new_names);
        std::string all_texts = renamed;
        for (const auto& [name, path] : included) {
            const std::string latex = rename_files(latex_with_constants(files, path), DocumentKind::latex, new_names);
            add_text(name, latex);
            all_texts += latex;
        }
        for (const auto& [written, name] : new_names) {
            if (has_substring(all_texts, name)) continue;
            package_.note(fmt::format("the file '{}' is now named {}; change its name in the exported {} too", written,
                                      name, noun()));
        }
        return renamed;
    }

    std::string latex_with_constants(const DocumentFiles& files, const fs::path& path) const {
        const Constants& constants = problem_.constants;
        return substitute_constants(substitute_latex_constants(files.dir().text(path), constants), constants);
    }

    void add_text(const std::string& name, const std::string& text) {
        put_file(files_, {name, Content::from_string(text)});
    }

    engine::Engine& engine_;
    const Problem& problem_;
    DocumentRole role_;
    formats::ExportedPackage& package_;
    Files files_;             // of the exported folder
    fs::path copied_folder_;  // of the problem; empty if there is none
    Strings unusable_names_;  // files of that folder that were not copied, and that no document uses
    Strings pdfs_;            // statements that should be LaTeX
};

}  // namespace

void export_documents(engine::Engine& engine, const Problem& problem, formats::ExportedPackage& package) {
    if (problem.statements.empty()) {
        package.note("there is no statement, which the format requires");
    } else if (package.is_for_domjudge) {
        write_domjudge_statement(engine, problem, package);
    }
    for (const DocumentRole role : {DocumentRole::statement, DocumentRole::editorial})
        DocumentExporter(engine, problem, role, package).write_all();
    if (package.is_for_domjudge && package.titles.size() > 1)
        package.note(fmt::format("DOMjudge shows only the statement in '{}'", package.titles.front().first));
}

}  // namespace xorjudge::statement
