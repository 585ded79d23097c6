// Reads the list of a class's students, and writes it back with their marks. The list is Moodle's grading worksheet,
// Canvas's gradebook export or a plain table. Nothing here knows where the marks come from.
//
// Limits: 16 MiB, and those of base/csv_table.hpp.
#pragma once

#include <optional>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "classroom/student.hpp"

namespace xorjudge::classroom {

// One student's row.
struct RosterStudent {
    Student student;      // its id is the site's, and is empty in a plain list
    Strings identifiers;  // others that are the student's alone: a student number, a username, an email address
    std::string group;
    std::string submitted;  // when, as it is written; empty if the roster does not say
    Strings deadlines;      // the student's own, as they are written
    std::string old_mark;   // what the cell for the mark holds
    std::string fixed_for;  // why that cell must not change, if it must not
    std::size_t row = 0;    // in Roster::rows
    int line = 0;
    bool is_draft = false;  // Moodle has the student's files, but the student has not submitted them
};

// A roster as it was read. It has every cell, so that it can be written back.
struct Roster {
    fs::path file;
    CourseSite site = CourseSite::none;
    std::vector<RosterStudent> students;
    std::optional<double> max_mark;  // a plain list has none
    std::string deadline_error;      // why the students' own deadlines cannot be read, if they cannot
    Diagnostics warnings;

    std::vector<Strings> rows;  // the first has the headings, and all have the same length
    char separator = ',';
    std::size_t mark_column = 0;
    std::optional<std::size_t> comment_column;
    std::size_t first_imported_column = SIZE_MAX;  // from here on, the site stores the cells that are uploaded

    const std::string& mark_heading() const { return rows.front()[mark_column]; }
};

struct RosterOptions {
    std::string column;    // the heading of the column for the marks; needed if Canvas's export has several assignments
    Strings titles;        // without `column`, the one assignment of Canvas's that has such a title is taken
    std::string encoding;  // if this is empty, the file is UTF-8 or what Excel on Windows writes
    bool wants_only_students = false;  // no marks will be written, so no column is chosen for them
};

// Both throw BadInput. For the second, `file` is only for messages.
Roster read_roster(const fs::path& file, const RosterOptions& options);
Roster parse_roster(const std::string& bytes, const fs::path& file, const RosterOptions& options);

// What to write in one student's row.
struct RosterMark {
    std::optional<double> mark;  // out of Roster::max_mark; if absent, the row stays as it is
    std::string comment;         // one line of plain text, for the student
};

// The mark for `points` out of `max_points`, with two decimals. A plain list takes the points as they are.
double scale_mark(const Roster& roster, double points, double max_points);

// Returns the CSV file to upload. `marks` has an entry for each of the roster's students. A comment that a person wrote
// is kept, and so is a cell that must not change.
std::string filled_roster(const Roster& roster, const std::vector<RosterMark>& marks);

// Reads "7.5", "7,5" or "1,000.00".
std::optional<double> parse_mark(std::string text);

}  // namespace xorjudge::classroom
