// Writes a roster back with its marks, in the form that its site imports: the headings first, commas between the cells,
// UTF-8, and a decimal point. Both sites read a point in every language, but Moodle in English reads "7,5" as 7.

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/assertion.hpp"
#include "classroom/roster/roster.hpp"
#include "report/csv.hpp"

namespace xorjudge::classroom {
namespace {

// These show that a comment is the judge's own, and that nobody has added to it.
constexpr std::string_view comment_start = "[Marked automatically: ";
constexpr std::string_view comment_end = "]";

bool is_replaceable_comment(std::string_view cell) {
    return trimmed(cell).empty() || (cell.starts_with(comment_start) && cell.find(comment_end) == cell.size() - 1);
}

std::string comment_cell(const Roster& roster, std::string comment) {
    std::ranges::replace(comment, ']', ')');
    if (roster.site == CourseSite::moodle) comment = escape_html(comment);  // Moodle shows it as HTML
    return fmt::format("{}{}{}", comment_start, comment, comment_end);
}

// A spreadsheet that saves with semicolons expects a decimal comma.
std::string mark_cell(const Roster& roster, double mark) {
    const std::string text = fmt::format("{:.12g}", mark);
    return roster.separator == ';' ? replace_all(text, ".", ",") : text;
}

void fill_row(const Roster& roster, const RosterStudent& listed, const RosterMark& mark, Strings& row) {
    if (!mark.mark || !listed.fixed_for.empty()) {
        // The mark stays, but a spreadsheet may have given it a decimal comma.
        const std::optional<double> old = parse_mark(listed.old_mark);
        if (old && roster.site == CourseSite::moodle && has_substring(listed.old_mark, ","))
            row[roster.mark_column] = mark_cell(roster, *old);
        return;
    }
    row[roster.mark_column] = mark_cell(roster, *mark.mark);
    if (roster.comment_column && !mark.comment.empty() && is_replaceable_comment(row[*roster.comment_column]))
        row[*roster.comment_column] = comment_cell(roster, mark.comment);
}

}  // namespace

double scale_mark(const Roster& roster, double points, double max_points) {
    // The small term keeps an exact half, such as 1.005, from being rounded down.
    const auto rounded = [](double mark) { return std::round(mark * 100 + 1e-7) / 100 + 0.0; };
    if (!roster.max_mark) return rounded(points);
    XORJUDGE_ASSERT(max_points > 0);
    // Moodle skips a mark that is out of range.
    return std::clamp(rounded(points / max_points * *roster.max_mark), 0.0, *roster.max_mark);
}

std::string filled_roster(const Roster& roster, const std::vector<RosterMark>& marks) {
    XORJUDGE_ASSERT(marks.size() == roster.students.size());
    std::vector<Strings> rows = roster.rows;
    for (std::size_t i = 0; i < marks.size(); ++i)
        fill_row(roster, roster.students[i], marks[i], rows[roster.students[i].row]);
    // Canvas would take a byte order mark as a part of the heading "LastName".
    std::string text(roster.site == CourseSite::canvas ? "" : byte_order_mark);
    for (Strings& row : rows) {
        for (std::size_t column = 0; column < std::min(row.size(), roster.first_imported_column); ++column) {
            if (row[column] != "-") row[column] = report::without_formula(row[column]);
        }
        text += report::csv_record(row, roster.separator);
    }
    return text;
}

}  // namespace xorjudge::classroom
