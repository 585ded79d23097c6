#include "report/text_blocks.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace xorjudge {

constexpr std::size_t label_width = 10;

std::string labelled(const char* label, const Words& lines, const Style& style) {
    std::string text;
    for (const std::string& line : lines) {
        text +=
            fmt::format("    {}{}\n", style.paint(Colour::dim, fitted(text.empty() ? label : "", label_width)), line);
    }
    return text;
}

Words short_lines(std::string_view text, bool from_end, const Style& style, std::size_t most_lines) {
    if (trimmed(text).empty()) return {};
    if (text.ends_with('\n')) text.remove_suffix(1);
    Words lines = split(text, '\n');
    if (lines.size() > most_lines) {
        if (from_end) lines.erase(lines.begin(), lines.end() - static_cast<std::ptrdiff_t>(most_lines));
        lines.resize(most_lines);
        (from_end ? lines.front() : lines.back()) = "…";
    }
    const std::size_t room = std::max<std::size_t>(style.width, 40) * (from_end ? 2 : 1) - label_width - 5;
    for (std::string& line : lines) {
        line = printable(line);
        if (columns_of(line) > room) line = fitted(line, room);
    }
    return lines;
}

std::string excerpt_line(const Excerpt& excerpt, Colour colour, const Style& style) {
    return printable_line(excerpt.before) +
           (excerpt.focus.empty() ? style.paint(Colour::dim, "(nothing more)")
                                  : style.paint(colour, printable_line(excerpt.focus))) +
           printable_line(excerpt.after);
}

}  // namespace xorjudge
