// Finds a document's figures, and makes each a picture that browsers show.
#pragma once

#include "statement/conversion.hpp"
#include "statement/statement.hpp"

namespace xorjudge::statement {

// Makes the HTML safe, and returns the pictures that it shows. In all three texts, each figure gets the name of its
// picture, or becomes a placeholder with a finding. For a terminal, a PDF figure is found but is not converted.
// No figure gets the name of another file among `neighbours`.
Files resolve_figures(engine::Engine& engine, const DocumentFiles& files, Medium medium, Conversion& conversion,
                      const Files& neighbours = {});

// The file's name, with a number in front if another file among `taken` has that name.
std::string free_name(const Files& taken, const File& file);

// The new name of each file, by what a document calls it.
using NewNames = std::map<std::string, std::string>;

// Changes the names of figures and included files in Markdown or LaTeX, as its author wrote it.
std::string rename_files(const std::string& text, DocumentKind kind, const NewNames& names);

}  // namespace xorjudge::statement
