// A statement or an editorial in one language, as a package holds it. judge/statement/ renders it.
#pragma once

#include <optional>

#include "base/errors.hpp"

namespace xorjudge {

// Among the documents in one language, an earlier kind is preferred.
enum class DocumentKind {
    markdown,          // it may have raw HTML and front matter
    polygon_sections,  // `file` is legend.tex, beside input.tex and the others, or it is problem-properties.json
    polygon_latex,     // LaTeX with Polygon's own commands and its `$$$`
    latex,             // a fragment or a whole document, for problemtools, BAPCtools, CMS or task-maker
    html,
    text,
    pdf,
};

struct Document {
    std::string language;  // a code such as "en" or "pt-BR"; empty if the package does not say
    fs::path file;         // within the package's folder
    DocumentKind kind = DocumentKind::markdown;
    std::string title;  // the problem's title in this language, where that differs from Problem::title
};

// The preferred one comes first. Use add_document() to keep that order.
using Documents = std::vector<Document>;

// English is preferred, then an unknown language, then the language that was added first. But every document that is
// not a PDF is preferred to every PDF.
void add_document(Documents& documents, Document document);

// By the file's extension, in any letter case: .md, .tex, .html, .htm, .txt or .pdf.
std::optional<DocumentKind> document_kind(const fs::path& file);

// "it" for "italian", "Italiano" or "it". A name that is not known stays as it is.
std::string language_code(std::string_view name);

}  // namespace xorjudge
