// A printable problem set: a cover, and then each problem from a new page.
//
// The page is pages/templates/booklet.html. KaTeX typesets its formulas beforehand, so it needs no script, and
// WeasyPrint turns it into a PDF. Every converter runs in the sandbox, and its result is cached. Any thread may call
// these functions.
#pragma once

#include "statement/statement.hpp"

namespace xorjudge::booklet {

struct BookletProblem {
    std::string label;          // "A"
    Strings limits;             // from statement::describe_limits()
    statement::Rendering text;  // it has neither HTML nor a PDF if the package has no such document
    fs::path package;           // for warnings
};

enum class Paper { a4, letter };

struct Booklet {
    std::string title;
    std::string date;            // may be empty
    bool has_solutions = false;  // the texts are editorials
    Paper paper = Paper::a4;
    std::vector<BookletProblem> problems;
};

struct BookletFile {
    Content content;
    Diagnostics warnings;  // what is missing from it, besides what the renderings' own warnings name
};

// These two throw toolchain::MissingTool, or InternalError if a converter fails.

// One file that needs no network. A text that is only a PDF becomes pictures of its pages.
BookletFile make_html(engine::Engine& engine, const Booklet& booklet);
// A text that is only a PDF keeps its own pages, which get the booklet's running heads and page numbers.
BookletFile make_pdf(engine::Engine& engine, const Booklet& booklet);

}  // namespace xorjudge::booklet
