#include "report/text_blocks.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace xorjudge::report {

constexpr std::size_t label_width = 10;

std::string labelled_block(const char* label, const Strings& lines, const Style& style) {
    std::string text;
    for (const std::string& line : lines) {
        text += fmt::format("    {}{}\n",
                            style.paint(Colour::dim, fit_to_width(text.empty() ? label : "", label_width)), line);
    }
    return text;
}

Strings preview_lines(std::string_view text, bool from_end, const Style& style, std::size_t max_lines) {
    if (trimmed(text).empty()) return {};
    if (text.ends_with('\n')) text.remove_suffix(1);
    Strings lines = split(text, '\n');
    if (lines.size() > max_lines) {
        if (from_end) lines.erase(lines.begin(), lines.end() - static_cast<std::ptrdiff_t>(max_lines));
        lines.resize(max_lines);
        (from_end ? lines.front() : lines.back()) = "…";
    }
    const std::size_t max_width = std::max<std::size_t>(style.width, 40) * (from_end ? 2 : 1) - label_width - 5;
    for (std::string& line : lines) {
        line = printable(line);
        if (display_width(line) > max_width) line = fit_to_width(line, max_width);
    }
    return lines;
}

std::string excerpt_line(const Excerpt& excerpt, Colour colour, const Style& style) {
    return printable_line(excerpt.before) +
           (excerpt.focus.empty() ? style.paint(Colour::dim, "(nothing more)")
                                  : style.paint(colour, printable_line(excerpt.focus))) +
           printable_line(excerpt.after);
}

}  // namespace xorjudge::report
