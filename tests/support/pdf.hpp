// Makes and reads small PDF files.
#pragma once

#include <fmt/core.h>

#include "tests/support/command.hpp"

namespace xorjudge::testing {

// A PDF with one page for each word.
inline std::string pdf_with_pages(const Strings& words) {
    Strings objects{"<< /Type /Catalog /Pages 2 0 R >>", "", "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>"};
    std::string pages;
    for (const std::string& word : words) {
        const std::string text = "BT /F 20 Tf 100 700 Td (" + word + ") Tj ET";
        objects.push_back(fmt::format("<< /Length {} >>\nstream\n{}\nendstream", text.size(), text));
        objects.push_back(
            fmt::format("<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents {} 0 R "
                        "/Resources << /Font << /F 3 0 R >> >> >>",
                        objects.size()));
        pages += fmt::format("{} 0 R ", objects.size());
    }
    objects[1] = fmt::format("<< /Type /Pages /Count {} /Kids [{}] >>", words.size(), pages);
    std::string pdf = "%PDF-1.4\n";
    std::string offsets = fmt::format("xref\n0 {}\n0000000000 65535 f \n", objects.size() + 1);
    for (std::size_t i = 0; i < objects.size(); ++i) {
        offsets += fmt::format("{:010} 00000 n \n", pdf.size());
        pdf += fmt::format("{} 0 obj\n{}\nendobj\n", i + 1, objects[i]);
    }
    return pdf + offsets +
           fmt::format("trailer\n<< /Size {} /Root 1 0 R >>\nstartxref\n{}\n%%EOF\n", objects.size() + 1, pdf.size());
}

// The text of each page, with single spaces between its words.
inline Strings pdf_page_texts(const fs::path& pdf) {
    Strings pages = split(Subprocess({"pdftotext", "-layout", pdf, "-"}).wait().out, '\f');
    pages.pop_back();
    for (std::string& page : pages) page = join(split_words(page), " ");
    return pages;
}

}  // namespace xorjudge::testing
