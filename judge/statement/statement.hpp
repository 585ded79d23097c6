// Renders a problem's statements and editorials for people to read. pandoc converts LaTeX and HTML, in the sandbox.
//
// Any thread may call these functions. The problem's samples must have been generated: see engine::prepare_samples().
#pragma once

#include "engine/engine.hpp"

namespace xorjudge::statement {

// A statement or an editorial, ready to show.
struct Rendering {
    std::string language;  // empty if the package does not say
    std::string title;     // in that language

    // The text with its samples, and without its title and limits. Both are empty if there is only a PDF.
    std::string markdown;  // for report::markdown_text()
    // It has no script and no `style` attribute, and its links are only to the web. pages/templates/statement.css
    // styles this markup:
    //
    //   <x-equation>TeX</x-equation>, <x-equation type="display">      KaTeX can typeset each of them
    //   <img src="NAME" width="40%">                                   NAME is in `figures`; width or height is
    //   optional <figure>, <figcaption> <figure class="illustration tenths-3">                         floats right, in
    //   2 to 6 tenths of the width <table class="columns">                                        boxes side by side,
    //   with no lines <span class="code">, "smallcaps", "colour-red" and the like <span class="placeholder"> stands for
    //   what could not be rendered <div class="center">, <div class="footnotes">                  and the attribute
    //   `align` in a table <div class="sample"> with <div class="sample-input">, "sample-output", "sample-interaction"
    //   or "sample-file".
    //       Each of those has an <h4> and a <pre>. An interaction has several: <pre class="read">, <pre class="write">.
    std::string html;
    Files figures;  // PNG, JPEG, GIF, WebP or SVG. A name has only letters, digits, `_`, `.` and `-`.

    std::optional<Content> pdf;  // the package's own PDF in this language, if it has one
    Diagnostics warnings;        // what could not be rendered
};

enum class Medium {
    page,
    terminal,  // only `markdown` is wanted, so PDF figures are not converted, and plain Markdown needs no program
};

// The languages of the documents, each once, with the preferred one first.
Strings list_languages(const Documents& documents);

// `language` is a code or a name: "sv", "swedish", or "pt" for "pt-BR".
bool is_in_language(const Document& document, std::string_view language);

// The best document in that language. If there is none in that language, or
// `language` is empty, it is the preferred document. Null if there are no documents.
const Document* choose_document(const Documents& documents, std::string_view language = {});

// `document` is one of the problem's statements. Whatever goes wrong with it, even a missing pandoc, gives a warning
// and a placeholder, and does not throw.
Rendering render_statement(engine::Engine& engine, const Problem& problem, const Document& document,
                           Medium medium = Medium::page);
// The same for one of its editorials, which gets no samples.
Rendering render_editorial(engine::Engine& engine, const Problem& problem, const Document& document,
                           Medium medium = Medium::page);

// The package's title, or else the one in its preferred statement. Nothing if there is only the problem's id. This
// needs no samples.
std::optional<std::string> find_title(engine::Engine& engine, const Problem& problem);

// The sections of solution/hints.en.md in Markdown, without their headings.
Strings read_hints(engine::Engine& engine, const Problem& problem);

// The same as HTML, with the figures inside it.
Strings render_hints(engine::Engine& engine, const Problem& problem);

// solution/lesson.en.md, which teaches what a student needs before the problem. render_editorial() renders it.
std::optional<Document> find_lesson(const Problem& problem);

// Renders every statement, and also finds samples that are missing or ambiguous. A certain mistake in an ICPC 2025-09
// package is an error, and everything else is a warning.
Diagnostics check_statements(engine::Engine& engine, const Problem& problem);

// The HTML with each figure inside it, as a data: URL.
std::string html_with_figures(const Rendering& rendering);

}  // namespace xorjudge::statement
