// Reads a package's statement, hints and editorial as Markdown, with the constants filled in, and checks its
// statements. English is preferred. Each file may have at most 1 MiB.
#pragma once

#include "problem/problem.hpp"

namespace xorjudge::formats {

// The statement without its title and samples. Returns nothing if there is no statement, or only a PDF.
std::optional<std::string> read_statement_body(const Problem& problem);
// The statement with its title, its limits and its samples. Throws UsageError if there is none.
std::string read_full_statement(const Problem& problem);

// Replaces each \constant{name} and \constant{name.variant} that is defined.
std::string substitute_latex_constants(const std::string& latex, const Constants& constants);

// The sections of solution/hints.en.md, without their headings.
Strings read_hints(const Problem& problem);
std::optional<std::string> read_editorial(const Problem& problem);

// Markdown that shows `text` as it is.
std::string markdown_code_block(std::string_view text);

// Finds unknown constants, missing figures, and samples that are missing or ambiguous. The problem must be prepared. A
// certain mistake in an ICPC 2025-09 package is an error, and everything else is a warning.
Diagnostics check_statements(const Problem& problem);

// The targets of the images in Markdown, as they are written.
Strings figures_in_markdown(std::string_view markdown);

}  // namespace xorjudge::formats
