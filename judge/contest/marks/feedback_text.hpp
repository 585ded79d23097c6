// What a student of a course reads in a feedback file. It shows nothing that the student's own pages do not show.
#pragma once

#include "contest/config/contest_config.hpp"
#include "contest/marks/student_marks.hpp"
#include "contest/storage/event_store.hpp"

namespace xorjudge::contest {

// One line, with a sentence for each problem.
std::string course_feedback_summary(const ContestState& state, const StudentMarks& student,
                                    const ProblemIndices& problems);

// What the course's settings let a student read.
struct FeedbackSettings {
    FeedbackLevel level = FeedbackLevel::samples;
    bool offers_explanations = true;
};

struct CourseFeedback {
    std::string text;
    SubmissionIds unexplained;  // An explanation of these would add to the text.
};

// The same sentences, each with the teacher's comment and with what is known of the failure.
CourseFeedback course_feedback(const ContestState& state, const EventStore& store, const StudentMarks& student,
                               const ProblemIndices& problems, const FeedbackSettings& settings);

}  // namespace xorjudge::contest
