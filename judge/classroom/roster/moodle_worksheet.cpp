// Reads Moodle's offline grading worksheet. Its columns depend on the assignment's settings, but keep this order:
//
//   Identifier, [Full name, Email address, ...], Status, [Due date, ...], [Group], [Marker], Grade, Maximum grade or
//   Scale, [Marking workflow state], Grade can be changed, Last modified (submission), [Online text],
//   Last modified (grade), [Feedback comments]
//
// The headings are in the teacher's language. English ones are found by name, and any others by this order.

#include <fmt/core.h>

#include "base/case_folding.hpp"
#include "classroom/marks/local_time.hpp"
#include "classroom/roster/roster_table.hpp"

namespace xorjudge::classroom {
namespace {

// The columns of a worksheet, from 0.
struct WorksheetColumns {
    std::size_t identifier = 0;
    std::size_t mark = 0;
    std::size_t max_mark = 0;
    std::optional<std::size_t> name;
    std::optional<std::size_t> status;
    std::optional<std::size_t> submitted;
    std::optional<std::size_t> due;
    std::optional<std::size_t> can_be_changed;
    std::optional<std::size_t> comment;
    bool is_english = false;
};

// "Last modified (submission)" and "Last modified (grade)" in any language: they start alike, and end in brackets.
std::optional<std::pair<std::size_t, std::size_t>> find_modified_columns(const TableRow& row) {
    constexpr std::size_t columns_before = 5;
    constexpr std::size_t max_columns = 40;
    const auto start = [&](std::size_t column) {
        const std::string heading = row.at(column);
        const std::size_t bracket = heading.find('(');
        const bool has_words = bracket != std::string::npos && !is_digit(heading[bracket + 1]);
        return has_words && heading.ends_with(')') ? heading.substr(0, bracket) : "";
    };
    // The second is the last column, or only the comments follow it.
    const std::size_t width = row.cells.size();
    if (width < columns_before + 2 || width > max_columns) return std::nullopt;
    const std::size_t second = start(width - 1).empty() ? width - 2 : width - 1;
    for (const std::size_t first : {second - 1, second - 2}) {
        if (first >= columns_before && !start(first).empty() && start(first) == start(second))
            return std::pair(first, second);
    }
    return std::nullopt;
}

// "123" for "Participant 123". Empty if the cell has no such form.
std::string participant_id(const std::string& cell) {
    const std::size_t last_letter = cell.find_last_not_of("0123456789");
    return last_letter == std::string::npos ? "" : cell.substr(last_letter + 1);
}

WorksheetColumns english_columns(const RosterTable& table) {
    if (table.find_column("scale"))
        table.fail(table.headings(), "this assignment is graded on a scale; in Moodle, set its grade type to Point");
    const auto required = [&](const char* heading) {
        if (const auto column = table.find_column(heading_key(heading))) return *column;
        table.fail(table.headings(),
                   fmt::format("the column '{}' is missing; download the worksheet from Moodle again", heading));
    };
    required("Last modified (grade)");  // Moodle refuses a worksheet without it
    return {.identifier = required("Identifier"),
            .mark = required("Grade"),
            .max_mark = required("Maximum grade"),
            .name = table.find_column("fullname"),
            .status = table.find_column("status"),
            .submitted = table.find_column("lastmodifiedsubmission"),
            .due = table.find_column("duedate"),
            .can_be_changed = table.find_column("gradecanbechanged"),
            .comment = table.find_column("feedbackcomments"),
            .is_english = true};
}

WorksheetColumns columns_by_order(const RosterTable& table) {
    const auto [submitted, marked] = find_modified_columns(table.headings()).value();
    const TableRow& first = table.rows[1];
    WorksheetColumns columns{.max_mark = submitted - 2, .submitted = submitted, .can_be_changed = submitted - 1};
    if (!parse_mark(first.at(columns.max_mark))) --columns.max_mark;  // that was the workflow's state
    columns.mark = columns.max_mark - 1;
    if (!first.at(columns.mark).empty() && !parse_mark(first.at(columns.mark)))
        table.fail(first, "the column for marks cannot be found; download the worksheet from Moodle in English");
    // With anonymous marking, there are no names, and the status follows the identifier.
    const bool is_anonymous = is_one_of(heading_key(table.headings().at(1)), {"status", "statut", "estado", "stato"});
    if (!is_anonymous) columns.name = 1;
    if (marked + 1 < table.headings().cells.size()) columns.comment = marked + 1;
    return columns;
}

bool means_no(const std::string& cell) {
    return is_one_of(fold_case_and_accents(cell), {"no", "nein", "non", "nao", "nee", "nei", "nej", "nie", "ne"});
}

// The status ends in "Extension granted until: DATE" for a student who has an extension.
void read_own_deadlines(const RosterTable& table, const WorksheetColumns& columns, RosterStudent& listed,
                        Roster& roster) {
    const TableRow& row = table.rows[listed.row];
    if (const std::string due = optional_cell(row, columns.due); !due.empty()) listed.deadlines.push_back(due);
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
        const std::string& cell = row.cells[column];
        if (!columns.is_english && column >= columns.mark) break;
        if (!mentions_time(cell)) continue;
        const std::string heading = table.headings().at(column);
        if (columns.is_english && heading_key(heading) != "status") continue;
        if (const std::size_t colon = cell.rfind(": "); colon != std::string::npos) {
            const std::string rest = cell.substr(colon + 2);
            listed.deadlines.push_back(rest.substr(0, rest.find(" -")));
        } else {
            roster.deadline_error = fmt::format(
                "the column '{}' may hold students' own deadlines; download the worksheet from Moodle in English",
                heading);
        }
    }
}

}  // namespace

bool is_moodle_heading_row(const TableRow& row, const TableRow& next) {
    const bool is_english =
        has_heading(row, "identifier") && (has_heading(row, "maximumgrade") || has_heading(row, "lastmodifiedgrade"));
    return is_english || (find_modified_columns(row) && !participant_id(next.at(0)).empty());
}

void read_moodle_worksheet(const RosterTable& table, Roster& roster) {
    const bool is_english = has_heading(table.headings(), "identifier") &&
                            (has_heading(table.headings(), "grade") || !find_modified_columns(table.headings()));
    const WorksheetColumns columns = is_english ? english_columns(table) : columns_by_order(table);
    const auto group = table.find_column(group_headings);
    roster.mark_column = columns.mark;
    roster.comment_column = columns.comment;
    roster.first_imported_column = columns.comment.value_or(SIZE_MAX);
    for (std::size_t i = 1; i < table.rows.size(); ++i) {
        const TableRow& row = table.rows[i];
        const std::string identifier = row.at(columns.identifier);
        if (participant_id(identifier).empty())
            table.fail(row, fmt::format("'{}' is not one of Moodle's identifiers, such as 'Participant 123'",
                                        truncate_text(identifier, 60)));
        const std::optional<double> max_mark = parse_mark(row.at(columns.max_mark));
        if (!max_mark || *max_mark <= 0 || *max_mark != roster.max_mark.value_or(*max_mark))
            table.fail(row, fmt::format("the maximum grade is '{}' here, but it must be a number above 0, and the same "
                                        "in every row",
                                        truncate_text(row.at(columns.max_mark), 60)));
        roster.max_mark = max_mark;
        RosterStudent& listed = roster.students.emplace_back(table.start_student(i));
        const std::string name = optional_cell(row, columns.name);
        listed.student = {name.empty() ? identifier : name, participant_id(identifier), CourseSite::moodle};
        listed.identifiers.push_back(identifier);
        listed.group = optional_cell(row, group);
        listed.submitted = optional_cell(row, columns.submitted);
        listed.is_draft = optional_cell(row, columns.status).starts_with("Draft");
        if (means_no(optional_cell(row, columns.can_be_changed))) listed.fixed_for = "is locked in Moodle";
        read_own_deadlines(table, columns, listed, roster);
    }
}

}  // namespace xorjudge::classroom
