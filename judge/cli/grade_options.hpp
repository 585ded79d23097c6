// The options of `judge grade`, and how they are read. Every function throws UsageError or BadInput.
#pragma once

#include "classroom/grading.hpp"
#include "classroom/roster_marks.hpp"

namespace xorjudge::cli {

struct GradeOptions {
    std::string folder;
    Strings problems;
    std::string out = "grades";
    bool partial = false;
    std::string roster;
    classroom::RosterOptions roster_options;
    Strings students;
    std::string weights;
    classroom::TimeRules time;
    std::string count = "best";
    bool uses_file_times = false;
    std::string feedback;
};

// The problems of an assignment, and what the teacher calls them.
struct AssignedProblems {
    std::vector<Problem> problems;
    classroom::ProblemAliases aliases;
};

// Refuses options that do not go together, and folders that cannot be used.
void check_grade_options(const GradeOptions& options);

// The values of --feedback, in the order of classroom::FeedbackLevel.
Strings feedback_levels();
classroom::FeedbackLevel chosen_feedback_level(const GradeOptions& options);

// Each argument is PROBLEM or NAME,...=PROBLEM. `open` is called once for each PROBLEM.
AssignedProblems read_assigned_problems(const Strings& arguments,
                                        const std::function<Problem(const std::string&)>& open);
// The same for packages, whose titles are read from their statements.
AssignedProblems open_assigned_problems(engine::Engine& engine, const Strings& arguments);
// Weights, a penalty and a site's maximum mark all take a share of the highest score.
void require_highest_scores(const std::vector<Problem>& problems);

// Prints the roster's warnings. Returns nothing without --roster.
std::optional<classroom::Roster> open_class_roster(const GradeOptions& options, const std::vector<Problem>& problems);
// Reads the values of --student.
classroom::ChosenMatches chosen_matches(const Strings& arguments);

}  // namespace xorjudge::cli
