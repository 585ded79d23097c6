// Tables as spreadsheets save them: CSV, with any separator.
//
// Limits: 2,000,000 lines, 50,000 rows that are not empty, a million cells, and 64 KiB a row.
#pragma once

#include "base/errors.hpp"
#include "base/text.hpp"

namespace xorjudge::contest {

struct TableRow {
    Strings cells;  // Each is one line, with single spaces between words. The last is not empty.
    int line = 0;
    std::size_t width = 0;  // The number of cells, including the empty ones at the end.
    std::string error;      // Why the row cannot be read. Such a row is the last of its table.

    std::string at(std::size_t column) const { return column < cells.size() ? cells[column] : ""; }
};
using Table = std::vector<TableRow>;

struct TableFormat {
    char separator = ',';
    bool has_quotes = true;
};

// Returns the text in UTF-8, with LF at the end of each line. `encoding` is a name that iconv knows. Throws BadInput.
std::string decode_to_utf8(const fs::path& file, const std::string& bytes, const std::string& encoding);

// Returns the first `max_rows` rows that are not empty.
Table parse_table(std::string_view text, TableFormat format, std::size_t max_rows = SIZE_MAX);

}  // namespace xorjudge::contest
