// Tables as spreadsheets save them: CSV, with any separator.
//
// Limits: 2,000,000 lines, 50,000 rows that are not empty, a million cells, and 64 KiB a row.
#pragma once

#include <cstdint>

#include "base/errors.hpp"
#include "base/text.hpp"

namespace xorjudge::contest {

struct TableRow {
    Strings cells;  // each on one line, with single spaces between its words; the last is not empty
    int line = 0;
    std::size_t width = 0;  // with the empty cells at its end
    std::string error;      // why the row cannot be read; it is then the last

    std::string at(std::size_t column) const { return column < cells.size() ? cells[column] : ""; }
};
using Table = std::vector<TableRow>;

struct TableFormat {
    char separator = ',';
    bool has_quotes = true;
};

// The file in UTF-8, with LF at the end of each line. `encoding` is a name that iconv knows. Throws BadInput.
std::string decode_to_utf8(const fs::path& file, const std::string& bytes, const std::string& encoding);

// The first `most_rows` rows that are not empty.
Table parse_table(std::string_view text, TableFormat format, std::size_t max_rows = SIZE_MAX);

}  // namespace xorjudge::contest
