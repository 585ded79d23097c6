// Tables as spreadsheets save them: CSV, with any separator. table_encoding.hpp turns a file into the text.
//
// Limits: 50,000 rows that are not empty, a million cells, and 64 KiB a row.
#pragma once

#include "base/text.hpp"

namespace xorjudge {

struct TableRow {
    Strings cells;  // Each is one line, with single spaces between words. The last is not empty.
    int line = 0;
    std::size_t width = 0;   // The number of cells, including the empty ones at the end.
    std::string error;       // Why the row cannot be read. Such a row is the last of its table.
    Strings original_cells;  // With their line breaks and inner spaces, if the format asks for them.

    std::string at(std::size_t column) const { return column < cells.size() ? cells[column] : ""; }
};
using Table = std::vector<TableRow>;

struct TableFormat {
    char separator = ',';
    bool has_quotes = true;
    bool keeps_original_cells = false;  // For a table that is written back.
};

// Returns the first `max_rows` rows that are not empty.
Table parse_table(std::string_view text, TableFormat format, std::size_t max_rows = SIZE_MAX);

}  // namespace xorjudge
