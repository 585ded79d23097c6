#include "booklet/tables.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace xorjudge::booklet {
namespace {

// In the widths of a digit. They follow from the sizes in pages/templates/booklet.css.
constexpr std::size_t digits_in_a_page = 86;
constexpr std::size_t digits_in_cell_padding = 3;
// A formula's TeX is much longer than what it prints, and a line of Chinese can break anywhere.
constexpr std::size_t max_counted_word = 12;

// `html` begins inside the table.
bool is_too_wide(std::string_view html) {
    std::size_t row_width = 0;
    std::size_t cell_width = 0;
    // Each piece is a tag, and the text after it.
    for (const std::string& piece : split(html.substr(0, html.find("</table>")), '<')) {
        if (piece.starts_with("/tr>")) row_width = 0;
        if (piece.starts_with("/td>") || piece.starts_with("/th>")) {
            row_width += cell_width + digits_in_cell_padding;
            cell_width = 0;
        }
        if (row_width > digits_in_a_page) return true;
        for (const std::string& word : split_words(piece.substr(piece.find('>') + 1)))
            cell_width = std::max(cell_width, std::min(display_width(word), max_counted_word));
    }
    return false;
}

}  // namespace

std::string mark_wide_tables(std::string_view html) {
    constexpr std::string_view tag = "<table>";
    std::string result;
    for (std::size_t at = html.find(tag); at != std::string_view::npos; at = html.find(tag)) {
        result += html.substr(0, at);
        html.remove_prefix(at + tag.size());
        result += is_too_wide(html) ? "<table class=\"wide\">" : tag;
    }
    return result.append(html);
}

}  // namespace xorjudge::booklet
