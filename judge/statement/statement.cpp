#include "statement/statement.hpp"

#include <algorithm>

#include "base/hash.hpp"
#include "formats/statement/statement.hpp"
#include "report/markdown.hpp"

namespace xorjudge::statement {

Strings list_languages(const Documents& documents) {
    Strings languages;
    for (const Document& document : documents) {
        if (!is_one_of(document.language, languages)) languages.push_back(document.language);
    }
    return languages;
}

const Document* choose_document(const Documents& documents, std::string_view language) {
    if (documents.empty()) return nullptr;
    if (language.empty()) return &documents.front();
    const std::string wanted = lowercase(language_code(language));
    for (const Document& document : documents) {
        if (lowercase(document.language) == wanted) return &document;
    }
    for (const Document& document : documents) {
        if (lowercase(document.language).starts_with(wanted + "-")) return &document;
    }
    return &documents.front();
}

Rendering render_statement(engine::Engine& /*engine*/, const Problem& problem, const Document& document) {
    Rendering rendering{.language = document.language, .title = problem.title};
    if (document.kind == DocumentKind::pdf) {
        rendering.pdf = PackageDir(problem).file(document.file);
    } else {
        rendering.markdown = formats::read_statement_body(problem).value_or("");
        rendering.html = report::markdown_html(rendering.markdown);
    }
    return rendering;
}

Rendering render_editorial(engine::Engine& /*engine*/, const Problem& problem, const Document& document) {
    const std::string markdown = formats::read_editorial(problem).value_or("");
    return {.language = document.language,
            .title = problem.title,
            .markdown = markdown,
            .html = report::markdown_html(markdown)};
}

std::string html_with_figures(const Rendering& rendering) {
    std::string html = rendering.html;
    for (const File& figure : rendering.figures) {
        const std::string extension = lowercase(fs::path(figure.name).extension().string().substr(1));
        const std::string type = extension == "jpg" ? "jpeg" : extension == "svg" ? "svg+xml" : extension;
        html = replace_all(html, "<img src=\"" + figure.name + "\"",
                           "<img src=\"data:image/" + type + ";base64," + to_base64(figure.content.text()) + "\"");
    }
    return html;
}

}  // namespace xorjudge::statement
