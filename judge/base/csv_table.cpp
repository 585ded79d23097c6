#include "base/csv_table.hpp"

#include <csv.h>

#include <algorithm>

namespace xorjudge {
namespace {

constexpr std::size_t max_table_rows = 50'000;
constexpr std::size_t max_table_cells = 1'000'000;
constexpr std::size_t max_row_size = 65'536;

// Owns a libcsv parser, and reads one row with it, a line at a time.
class RowParser {
public:
    RowParser(TableFormat format, unsigned char options) {
        csv_init(&parser_, options);
        csv_set_delim(&parser_, static_cast<unsigned char>(format.separator));
        if (!format.has_quotes) csv_set_quote(&parser_, 0);
    }
    RowParser(const RowParser&) = delete;
    RowParser& operator=(const RowParser&) = delete;
    ~RowParser() { csv_free(&parser_); }

    // Returns how much of the line was valid.
    std::size_t read(std::string_view line) {
        const auto add_cell = [](void* bytes, std::size_t size, void* self) {
            static_cast<RowParser*>(self)->cells.emplace_back(std::string_view(static_cast<const char*>(bytes), size));
        };
        const auto end_row = [](int, void* self) { static_cast<RowParser*>(self)->is_complete = true; };
        return csv_parse(&parser_, line.data(), line.size(), add_cell, end_row, this);
    }

    Strings cells;
    bool is_complete = false;

private:
    csv_parser parser_{};
};

std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
    text.remove_prefix(line.size());
    return line;
}

// For a line whose quotes are part of a name, as in `The "Best" Team` or `"Best" Team`.
Strings cells_with_stray_quotes(std::string_view line, TableFormat format, bool has_quote_inside_cell) {
    RowParser lenient(format, 0);
    if (has_quote_inside_cell) lenient.read(line);
    if (lenient.is_complete) return lenient.cells;
    return split(line, format.separator);
}

// Reads the row that starts with `line`, and takes any further lines of it from `rest`.
TableRow parse_row(std::string_view line, std::string_view& rest, TableFormat format) {
    RowParser parser(format, CSV_STRICT);
    for (std::size_t size = line.size(); size <= max_row_size; size += line.size()) {
        const std::size_t valid = parser.read(line);
        if (parser.is_complete) return {parser.cells};
        const bool is_first_line = size == line.size();
        if (valid < line.size() && is_first_line) return {cells_with_stray_quotes(line, format, line[valid] == '"')};
        if (valid < line.size() || rest.empty()) break;
        line = take_line(rest);
    }
    return {.error = line.size() > max_row_size ? "a row may have at most 64 KiB" : "a quote here is never closed"};
}

std::string normalize_cell(std::string cell) {
    // A no-break space, a zero-width space, and the byte order mark of a second file that was appended.
    for (const auto& [from, to] : {std::pair{"\u00A0", " "}, {"\u200B", ""}, {"\uFEFF", ""}})
        cell = replace_all(cell, from, to);
    return join(split_words(cell), " ");
}

}  // namespace

Table parse_table(std::string_view text, TableFormat format, std::size_t max_rows) {
    const std::string blanks = std::string(" \t\n") + format.separator;
    Table rows;
    std::size_t cells = 0;
    for (int number = 1; !text.empty() && rows.size() < max_rows; ++number) {
        const std::string_view line = take_line(text);
        const bool is_fence = line.starts_with("```");  // From a list that was pasted out of Markdown.
        if (is_fence || line.find_first_not_of(blanks) == std::string_view::npos) continue;
        const std::string_view before = text;
        TableRow row = parse_row(line, text, format);
        row.line = number;
        number += static_cast<int>(std::ranges::count(before.substr(0, before.size() - text.size()), '\n'));
        row.width = row.cells.size();
        cells += row.width;
        if (format.keeps_original_cells) row.original_cells = row.cells;
        for (std::string& cell : row.cells) cell = normalize_cell(std::move(cell));
        while (!row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
        if (rows.size() == max_table_rows || cells > max_table_cells)
            row.error = "a table may have at most 50,000 rows and a million cells";
        if (row.cells.empty() && row.error.empty()) continue;
        rows.push_back(std::move(row));
        if (!rows.back().error.empty()) break;
    }
    return rows;
}

}  // namespace xorjudge
