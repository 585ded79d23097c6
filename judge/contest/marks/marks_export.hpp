// Makes the files that take a course's marks and feedback to a course site. The teacher's page and `judge contest
// marks` both use this.
#pragma once

#include "contest/marks/feedback_text.hpp"

namespace xorjudge::contest {

struct MarksRequest {
    std::optional<std::string> set;  // Without this, the marks are for all the problems that have opened.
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
    std::vector<ExportedMark> students;
    double full_mark = 0;
    Strings warnings;
    SubmissionIds unexplained;  // The feedback would show more if these had explanations.
};

// Throws UsageError.
MarksExport export_marks(const ContestState& state, const EventStore& store, const MarksRequest& request, Time now);

// Everything but the files.
Json marks_export_to_json(const MarksExport& exported);

}  // namespace xorjudge::contest
