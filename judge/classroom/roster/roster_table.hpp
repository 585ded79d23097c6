// What the readers of the three kinds of roster share.
#pragma once

#include "base/csv_table.hpp"
#include "classroom/roster/roster.hpp"

namespace xorjudge::classroom {

// The rows of a roster from its headings on. No row is wider than the first.
struct RosterTable {
    fs::path file;
    Table rows;
    bool has_headings = true;  // if not, the first row is made up

    const TableRow& headings() const { return rows.front(); }
    // The column whose heading_key() is one of the words in `keys`. Throws BadInput if there are several.
    std::optional<std::size_t> find_column(std::string_view keys) const;
    // A student who has only the row, the line and the identifiers, such as an email address.
    RosterStudent start_student(std::size_t row) const;
    [[noreturn]] void fail(const TableRow& row, const std::string& message) const;
};

// In lower case, with only its letters and digits: "emailaddress" for "E-mail address".
std::string heading_key(std::string_view heading);
bool has_heading(const TableRow& row, std::string_view key);
bool is_identifier_heading(const std::string& heading);
// Empty if there is no such column, or if the cell is "-".
std::string optional_cell(const TableRow& row, std::optional<std::size_t> column);

constexpr std::string_view group_headings = "group team gruppe groupe grupo gruppo groep";

// Each reader fills in the students, the maximum mark and the columns, and throws BadInput.
bool is_moodle_heading_row(const TableRow& row, const TableRow& next);
void read_moodle_worksheet(const RosterTable& table, Roster& roster);

bool is_canvas_heading_row(const TableRow& row);
void read_canvas_gradebook(const RosterTable& table, const RosterOptions& options, Roster& roster);

// The number of cells that are headings of a name or an identifier.
std::size_t count_list_headings(const TableRow& row);
void read_plain_list(const RosterTable& table, const RosterOptions& options, Roster& roster);

}  // namespace xorjudge::classroom
