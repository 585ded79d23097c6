// The first step of rendering: a document's text as Markdown, HTML and LaTeX. Its figures are still only names, its
// samples are still lines {{nextsample}}, and its HTML is not yet checked.
#pragma once

#include <map>

#include "engine/engine.hpp"
#include "statement/document_files.hpp"

namespace xorjudge::statement {

// One file of a document, without its comments. Each line has its number in the file.
struct SourceText {
    fs::path file;
    std::string text;
};

// A sample that the document itself shows, with \exmp or \exmpfile.
struct OwnExample {
    std::string input;
    std::string output;
};

struct Conversion {
    std::string title;  // empty unless the document gives one
    std::string markdown;
    std::string html;
    std::string latex;         // empty unless pandoc was used
    std::string own_markdown;  // a Markdown document as it was written, without its comments
    bool has_failed = false;   // then the text is only a placeholder

    std::vector<OwnExample> examples;  // one for each {{nextsample}}; empty if the problem's samples go there
    Strings figure_folders;            // where to look besides the document's own folder
    std::vector<SourceText> sources;   // the main file first
    // The included files, and after resolve_figures() the figures, by what the document calls them.
    std::map<std::string, fs::path> used_files;
    Diagnostics findings;  // an error is a certain mistake; a warning is only something that was not rendered

    // Adds a finding, at the first place where one of the clues occurs in the sources. Only the first 20 are kept.
    void report(Severity severity, const Strings& clues, std::string message);
    void report_at(Severity severity, const SourceText& source, std::size_t offset, std::string message);
};

enum class PandocUse {
    if_needed,  // not for plain Markdown
    always,
};

// The document must not be a PDF. What goes wrong becomes a finding.
Conversion convert_document(engine::Engine& engine, const DocumentFiles& files, PandocUse use = PandocUse::if_needed);

// What pandoc is to read.
struct PandocInput {
    std::string kind;  // as templates/statement/job.lua lists them
    std::string text;
    Strings included;  // the names of files that it is known to include
};

// The part of convert_document() that runs pandoc. Throws BadInput and MissingTool.
void convert_with_pandoc(engine::Engine& engine, const DocumentFiles& files, const PandocInput& input,
                         Conversion& conversion);

// A file of the document as UTF-8 with LF, and with the problem's constants filled in. Throws BadInput.
std::string read_source(const DocumentFiles& files, const fs::path& path, Conversion& conversion);

// Replaces each \constant{name} and \constant{name.variant} that is defined.
std::string substitute_latex_constants(const std::string& latex, const Constants& constants);

// What stands in the text for something that could not be rendered.
std::string html_placeholder(std::string_view what);
std::string markdown_placeholder(std::string_view what);

}  // namespace xorjudge::statement
