// The HTML from which both kinds of booklet are made.
#pragma once

#include "base/json.hpp"
#include "booklet/booklet.hpp"

namespace xorjudge::booklet {

inline bool is_only_pdf(const statement::Rendering& text) {
    return text.html.empty() && text.pdf;
}

// The text as HTML that needs no script and no other file. What cannot be shown leaves a placeholder, and a warning
// about `package`. The page must have report::katex_style() and pages/templates/statement.css.
std::string self_contained_html(engine::Engine& engine, statement::Rendering text, const fs::path& package,
                                Diagnostics& warnings);

// The values for pages/templates/booklet.html. The caller gives each of its "problems" its text.
Json page_values(const Booklet& booklet);

}  // namespace xorjudge::booklet
