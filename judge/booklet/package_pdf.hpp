// Uses a statement or an editorial that its package has only as a PDF. It may have at most 100 pages.
#pragma once

#include "booklet/booklet.hpp"

namespace xorjudge::booklet {

// The package's PDF is damaged or too long. The text is a sentence for the setter.
struct UnusablePdf : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// Adds the warning, and returns the HTML of a placeholder.
std::string report_unusable_pdf(const UnusablePdf& error, const fs::path& package, Diagnostics& warnings);

// HTML with a picture of each page inside it. Throws UnusablePdf.
std::string pdf_as_pictures(engine::Engine& engine, const Content& pdf);

struct FittedPdf {
    Content content;
    std::size_t page_count = 0;
};

// The same pages, scaled to fit on the paper between the running head and the page number. Their text stays text, and
// the PDF's scripts and attachments are dropped. Throws UnusablePdf.
FittedPdf fit_pdf(engine::Engine& engine, const Content& pdf, Paper paper);

}  // namespace xorjudge::booklet
