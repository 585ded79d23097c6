// Reads a teacher's own list of students: a table with headings, or just a student on each line.

#include <algorithm>
#include <boost/regex.hpp>

#include "classroom/roster/roster_table.hpp"

namespace xorjudge::classroom {
namespace {

constexpr std::string_view name_headings = "name names fullname student students studentname";
constexpr std::string_view first_name_headings = "firstname givenname forename vorname prenom nombre";
constexpr std::string_view last_name_headings = "lastname surname familyname nachname nom apellido apellidos";

bool looks_like_identifier(const std::string& text) {
    return text.find_first_of("0123456789@") != std::string::npos;
}

// "Ada King <ak@example.edu>" and "Ada King (1815)" are each a name and an identifier.
Strings split_off_identifiers(const Strings& cells) {
    static const boost::regex with_identifier(R"(([^<(]+) [<(]([^ <>()]+)[>)])");
    Strings parts;
    for (const std::string& cell : cells) {
        if (boost::smatch match; boost::regex_match(cell, match, with_identifier) && looks_like_identifier(match[2])) {
            parts.push_back(match[1]);
            parts.push_back(match[2]);
        } else {
            parts.push_back(cell);
        }
    }
    return parts;
}

// Without headings, a cell with a digit or an @ is an identifier, and the other cells make the name.
void read_unlabelled_cells(const TableRow& row, RosterStudent& listed) {
    Strings name;
    for (const std::string& cell : split_off_identifiers(row.cells)) {
        if (cell.empty()) continue;
        const bool is_identifier = looks_like_identifier(cell);
        if (!is_identifier) name.push_back(cell);
        // A username and a whole name can stand alone, but a first name cannot.
        if (is_identifier || cell == lowercase(cell) || has_substring(cell, " ")) listed.identifiers.push_back(cell);
    }
    listed.student.name = join(name, " ");
}

std::size_t add_column(Roster& roster, const std::string& heading) {
    for (Strings& row : roster.rows) row.emplace_back();
    roster.rows.front().back() = heading;
    return roster.rows.front().size() - 1;
}

// A column "grade" that is filled in may hold the year at school.
std::optional<std::size_t> find_mark_column(const RosterTable& table, const RosterOptions& options) {
    if (!options.column.empty()) return table.find_column(heading_key(options.column));
    if (const auto mark = table.find_column("mark")) return mark;
    for (const char* key : {"marks", "grade", "score", "points"}) {
        const auto column = table.find_column(key);
        const auto is_empty = [&](const TableRow& row) { return row.at(*column).empty(); };
        if (column && std::all_of(table.rows.begin() + 1, table.rows.end(), is_empty)) return column;
    }
    return std::nullopt;
}

}  // namespace

std::size_t count_list_headings(const TableRow& row) {
    const auto is_known = [](const std::string& cell) {
        const auto is_in = [key = heading_key(cell)](std::string_view keys) {
            return is_one_of(key, split_words(keys));
        };
        return is_identifier_heading(cell) || is_in(name_headings) || is_in(first_name_headings) ||
               is_in(last_name_headings);
    };
    return static_cast<std::size_t>(std::ranges::count_if(row.cells, is_known));
}

void read_plain_list(const RosterTable& table, const RosterOptions& options, Roster& roster) {
    const auto first_name = table.find_column(first_name_headings);
    auto last_name = table.find_column(last_name_headings);
    // Beside a first name, "Name" is the last name.
    if (!first_name || !last_name) {
        if (const auto name = table.find_column(name_headings)) last_name = name;
    }
    const auto group = table.find_column(group_headings);
    const auto submitted = table.find_column("submitted submittedat submissiontime");
    const auto deadline = table.find_column("deadline extension due duedate");
    for (std::size_t i = 1; i < table.rows.size(); ++i) {
        const TableRow& row = table.rows[i];
        RosterStudent listed = table.start_student(i);
        if (table.has_headings) {
            listed.student.name = trimmed(optional_cell(row, first_name) + " " + optional_cell(row, last_name));
        } else {
            read_unlabelled_cells(row, listed);
        }
        if (listed.student.name.empty() && listed.identifiers.empty()) table.fail(row, "this row names no student");
        if (listed.student.name.empty()) listed.student.name = listed.identifiers.front();
        listed.group = optional_cell(row, group);
        listed.submitted = optional_cell(row, submitted);
        if (const std::string own = optional_cell(row, deadline); !own.empty()) listed.deadlines.push_back(own);
        roster.students.push_back(std::move(listed));
    }
    const auto mark = find_mark_column(table, options);
    if (mark && count_list_headings({.cells = {table.headings().at(*mark)}}) > 0)
        table.fail(table.headings(), "the column that --column names identifies the students; name another one");
    for (RosterStudent& listed : roster.students) {
        if (is_one_of(lowercase(optional_cell(table.rows[listed.row], mark)), {"ex", "excused", "exempt"}))
            listed.fixed_for = "says that the student is excused";
    }
    roster.mark_column = mark ? *mark : add_column(roster, options.column.empty() ? "mark" : options.column);
    roster.comment_column = table.find_column("feedback");
    if (!roster.comment_column) roster.comment_column = add_column(roster, "feedback");
}

}  // namespace xorjudge::classroom
