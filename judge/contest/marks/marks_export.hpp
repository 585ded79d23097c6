// Makes the files that take a course's marks and feedback to a course site. The teacher's page and `judge contest
// marks` both use this.
#pragma once

#include "classroom/roster/roster.hpp"
#include "contest/marks/feedback_text.hpp"

namespace xorjudge::contest {

struct MarksRequest {
    // Without a set, the marks are for the problems that are past due. If no problem has a due time, they are for all.
    std::optional<std::string> set;
    std::optional<classroom::Roster> roster;
    FeedbackSettings feedback;
};

// What became of one row of the roster, or of one student who is in no row.
struct ExportedMark {
    std::string name;
    std::string username;        // Empty if no account is in this row.
    std::optional<double> mark;  // As it was written.
    std::string note;            // What the teacher should check.
};

struct MarksExport {
    Files files;  // gradebook.csv, feedback.zip, and with a roster, roster.csv
    Strings problems;
    std::vector<ExportedMark> students;  // With a roster, its rows.
    std::vector<ExportedMark> unplaced;  // The students who are in no row.
    double full_mark = 0;
    Strings warnings;
    SubmissionIds unexplained;  // The feedback would show more if these had explanations.
};

// Throws UsageError.
MarksExport export_marks(const ContestState& state, const EventStore& store, const MarksRequest& request, Time now);

// Everything but the files.
Json marks_export_to_json(const MarksExport& exported);

}  // namespace xorjudge::contest
