#include "contest/model/printout.hpp"

#include <fmt/core.h>

#include "contest/model/error.hpp"

namespace xorjudge::contest {
namespace {

constexpr std::size_t number_columns = 6;
constexpr std::size_t heading_lines = 3;
constexpr std::size_t body_lines = printed_lines - heading_lines;
constexpr std::size_t tab_columns = 4;

// Cuts one line of UTF-8 into pieces that fit the width. Tabs become spaces.
Strings wrap_printed_line(std::string_view line, std::size_t width) {
    Strings pieces(1);
    std::size_t column = 0;
    while (!line.empty()) {
        std::size_t length = 1;
        while (length < line.size() && (static_cast<unsigned char>(line[length]) & 0xC0U) == 0x80U) ++length;
        const std::string letter = line.front() == '\t' ? std::string(tab_columns - column % tab_columns, ' ')
                                                        : std::string(line.substr(0, length));
        line.remove_prefix(length);
        if (column + display_width(letter) > width) {
            pieces.emplace_back();
            column = 0;
        }
        pieces.back() += letter;
        column += display_width(letter);
    }
    return pieces;
}

Strings numbered_lines(const std::string& text) {
    Strings lines;
    std::size_t number = 0;
    for (const std::string& line : split(text.substr(0, text.find_last_not_of(" \t\n") + 1), '\n')) {
        std::string margin = fmt::format("{:>4}  ", ++number);
        for (const std::string& piece : wrap_printed_line(line, printed_columns - number_columns)) {
            lines.push_back(margin + piece);
            margin.assign(number_columns, ' ');
        }
    }
    return lines;
}

std::string heading_line(const std::string& left, const std::string& right) {
    return fit_to_width(left, printed_columns - display_width(right) - 1) + " " + right + "\n";
}

}  // namespace

Printout lay_out_printout(const TeamInfo& team, std::size_t job, const std::string& filename, std::string_view bytes) {
    const std::string too_long =
        fmt::format("a printout may have at most {} pages; print a part of the file", max_printed_pages);
    refuse_unless(bytes.find('\0') == std::string_view::npos && !bytes.starts_with("%PDF"), ErrorKind::invalid,
                  "only text can be printed, and this file is not text, or it is UTF-16; save it as UTF-8");
    constexpr std::size_t max_bytes_per_letter = 4;
    refuse_unless(bytes.size() <= max_printed_pages * printed_lines * printed_columns * max_bytes_per_letter,
                  ErrorKind::too_large, too_long);
    const std::string text = printable(repair_utf8(normalize_newlines(bytes)));
    refuse_unless(!trimmed(text).empty(), ErrorKind::invalid, "there is nothing to print");
    const Strings lines = numbered_lines(text);
    Printout printout{.pages = (lines.size() + body_lines - 1) / body_lines};
    refuse_unless(printout.pages <= max_printed_pages, ErrorKind::too_large, too_long);

    const std::string seat = team.seat.empty() ? "" : "Seat " + std::string(trimmed(fit_to_width(team.seat, 30)));
    for (std::size_t page = 0; page < printout.pages; ++page) {
        if (page > 0) printout.text += '\f';
        printout.text += heading_line(fmt::format("Team {}: {}", team.id, team.name), seat);
        printout.text += heading_line(fmt::format("Job {}: {}", job, filename),
                                      fmt::format("Page {} of {}", page + 1, printout.pages));
        printout.text += std::string(printed_columns, '-') + "\n";
        for (std::size_t i = page * body_lines; i < std::min(lines.size(), (page + 1) * body_lines); ++i)
            printout.text += lines[i] + "\n";
    }
    return printout;
}

}  // namespace xorjudge::contest
