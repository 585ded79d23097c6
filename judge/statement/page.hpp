// A whole statement, with its title and its limits: as Markdown for a terminal, or as a web page of its own.
#pragma once

#include "report/statement_page.hpp"
#include "statement/statement.hpp"

namespace xorjudge::statement {

// "Time limit: 1 s", "Memory limit: 256 MiB", and the files that a submission must read and write, if it has any.
Strings describe_limits(const Problem& problem);

// Of a statement that is only a PDF, it has the text and the path.
std::string whole_markdown(engine::Engine& engine, const Problem& problem, const Rendering& rendering);

// The content of report::statement_page(), with the figures inside it. A statement that is only a PDF has its pages as
// pictures.
report::StatementPage page_content(engine::Engine& engine, const Problem& problem, Rendering rendering);

}  // namespace xorjudge::statement
