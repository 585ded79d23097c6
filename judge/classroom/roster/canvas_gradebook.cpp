// Reads the export of Canvas's gradebook. Its headings are in English for every teacher:
//
//   Student or LastName and FirstName, ID, [SIS User ID], SIS Login ID, ..., Section, [the teacher's notes],
//   "TITLE (ID)" for each assignment, and totals
//
// Before the students come a row that may say "Manual Posting", and the row "Points Possible".

#include <fmt/core.h>

#include <algorithm>
#include <boost/regex.hpp>

#include "classroom/roster/roster_table.hpp"

namespace xorjudge::classroom {
namespace {

// Nothing if the heading is not an assignment's. A total may end in brackets too: "Final Score (2026)".
std::optional<std::string> assignment_title(const std::string& heading) {
    static const boost::regex assignment(R"((.*?) ?\(\d+\))");
    static const boost::regex total("(Current|Final|Override) (Score|Points|Grade)");
    boost::smatch match;
    if (!boost::regex_match(heading, match, assignment) || boost::regex_search(heading, total)) return std::nullopt;
    return match.str(1);
}

std::size_t choose_assignment(const RosterTable& table, const RosterOptions& options) {
    const Strings wanted = options.column.empty() ? options.titles : Strings{options.column};
    std::vector<std::size_t> all;
    std::vector<std::size_t> named;
    Strings shown;
    for (std::size_t column = 0; column < table.headings().cells.size(); ++column) {
        const std::string& heading = table.headings().cells[column];
        const std::optional<std::string> title = assignment_title(heading);
        if (!title) continue;
        if (heading == options.column) return column;
        all.push_back(column);
        shown.push_back("'" + heading + "'");
        const auto is_title = [&](const std::string& name) {
            return lowercase(replace_all(name, "-", " ")) == lowercase(replace_all(*title, "-", " "));
        };
        if (std::ranges::any_of(wanted, is_title)) named.push_back(column);
    }
    if (named.size() == 1) return named.front();
    if (all.size() == 1 && options.column.empty()) return all.front();
    if (all.empty())
        table.fail(table.headings(), "there is no assignment here; publish it in Canvas, and export again");
    const std::string question = options.column.empty()
                                     ? "which assignment gets the marks?"
                                     : fmt::format("'{}' does not name exactly one assignment.", options.column);
    table.fail(table.headings(), fmt::format("{} Give --column with one of {}", question, join(shown, ", ")));
}

double points_possible(const RosterTable& table, const TableRow& row, std::size_t column) {
    const std::string cell = row.at(column);
    const std::optional<double> points = parse_mark(cell);
    // Canvas writes two decimals, so three digits after a point or a comma may be thousands.
    const bool is_ambiguous = cell.size() > 4 && cell.find_last_of(".,") == cell.size() - 4;
    if (points && *points > 0 && !is_ambiguous) return *points;
    table.fail(row, fmt::format("the points possible for '{}' are '{}', but must be a number above 0, such as 10.00",
                                table.headings().at(column), truncate_text(cell, 60)));
}

}  // namespace

bool is_canvas_heading_row(const TableRow& row) {
    const bool has_assignment =
        std::ranges::any_of(row.cells, [](const auto& cell) { return assignment_title(cell).has_value(); });
    return has_heading(row, "id") && has_heading(row, "section") &&
           (has_heading(row, "student") || has_heading(row, "lastname")) &&
           (has_assignment || has_heading(row, "unpostedfinalscore"));
}

void read_canvas_gradebook(const RosterTable& table, const RosterOptions& options, Roster& roster) {
    const std::size_t id_column = table.find_column("id").value();
    const bool has_two_names = heading_key(table.headings().at(0)) == "lastname";
    if (id_column != (has_two_names ? 2 : 1) || (!has_two_names && table.find_column("student") != 0U))
        table.fail(table.headings(),
                   "Canvas needs the student's name and ID in the first columns; export the gradebook again");
    if (!options.wants_only_students) roster.mark_column = choose_assignment(table, options);
    roster.first_imported_column = table.find_column("section").value() + 1;
    for (std::size_t i = 1; i < table.rows.size(); ++i) {
        const TableRow& row = table.rows[i];
        if (heading_key(row.at(0)) == "pointspossible") {
            if (!options.wants_only_students) roster.max_mark = points_possible(table, row, roster.mark_column);
            continue;
        }
        std::string id = row.at(id_column);
        if (id.empty() && row.at(0).empty()) continue;
        if (id.ends_with(".0")) id.resize(id.size() - 2);  // as data tools write a whole number
        if (id.empty() || !std::ranges::all_of(id, is_digit))
            table.fail(row, fmt::format("'{}' is not an id of Canvas's; export the gradebook again, and do not save it "
                                        "from a spreadsheet",
                                        truncate_text(id, 60)));
        RosterStudent& listed = roster.students.emplace_back(table.start_student(i));
        listed.student = {has_two_names ? row.at(0) + ", " + row.at(1) : row.at(0), id, CourseSite::canvas};
        // A number in a teacher's own file names is more likely a student number than Canvas's id.
        listed.identifiers.erase(listed.identifiers.begin());
        const std::string mark = options.wants_only_students ? "" : lowercase(row.at(roster.mark_column));
        if (mark == "ex") listed.fixed_for = "says that the student is excused";
        if (mark == "n/a") listed.fixed_for = "cannot be set, since Canvas shows N/A";
    }
    if (!roster.max_mark && !options.wants_only_students)
        table.fail(table.headings(), "the row 'Points Possible' is missing; export the gradebook from Canvas again");
}

}  // namespace xorjudge::classroom
