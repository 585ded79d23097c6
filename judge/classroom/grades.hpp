// The grades of a class, and the rules for points and for which of a student's programs counts.
#pragma once

#include "classroom/feedback/failure_text.hpp"
#include "classroom/lateness.hpp"
#include "classroom/missing.hpp"

namespace xorjudge::classroom {

constexpr double full_score = 100;  // of a pass-fail problem

// The result of the program that counts, for one student and one problem.
struct Grade {
    std::string file;
    std::optional<Verdict> verdict;  // absent if the language is not installed
    std::optional<double> score;     // absent in that case too, and for JE
    std::size_t passed = 0;          // the number of test cases passed
    std::string failed_case;
    std::string message;
    Strings other_files;  // the student's other programs for this problem, which do not count
    ProgramRole role = ProgramRole::main;
    std::string language;  // the id; empty if it was not run
    std::string language_name;
    std::optional<std::size_t> test_over_cpu_limit;  // the test case of a TLE, unless the program only waited
    std::size_t submission = 0;                      // in ClassFolder::submissions
    Timing timing;
    std::optional<FailedTest> failure;
    std::string feedback;  // what the student may read about a failure
};

struct GradedProblem {
    std::string id;
    std::optional<double> max_score;
    std::size_t case_count = 0;
    Duration time_limit{};
    Strings notes;  // for the teacher: that the limit was fitted, or that it may be too short for this computer
    std::optional<double> weight;  // the points for the highest score; if absent, the score is the points

    std::optional<double> max_points() const { return weight ? weight : max_score; }
    // The score after the weight and the late penalty.
    std::optional<double> points(const Grade& grade) const;
};

// What a roster adds to a student's row of the gradebook.
struct RosterEntry {
    std::optional<double> mark;        // as it is written in the roster
    std::string note;                  // what the teacher should check
    std::optional<Student> recipient;  // whose name the feedback file gets; absent if there is to be no file
    bool is_listed = true;             // false for a student whose files match no row
};

// The grades of a whole class. A student who submitted nothing for a problem has no grade for it.
struct Gradebook {
    std::vector<GradedProblem> problems;
    std::vector<Student> students;
    std::vector<std::vector<std::optional<Grade>>> grades;  // by student, and then by problem
    std::vector<UnmatchedFile> unmatched;
    std::size_t submission_count = 0;
    std::vector<MissingWork> missing;  // by student
    Strings notes;                     // for the teacher
    std::vector<RosterEntry> roster;   // by student; empty if there is no roster
    std::optional<double> max_mark;    // the roster's

    // The sum of the points.
    double total_score(std::size_t student) const;
    std::optional<double> max_total() const;
    bool is_fully_scored(std::size_t student) const;
    // The number of grades that have no score, and that the teacher must therefore look at.
    std::size_t count_without_score() const;
};

// Nothing if the score has no bound, or if a lower score is better.
std::optional<double> highest_score(const Problem& problem);

// Leaves in `kept` the grade that counts: the best after the late penalty, or the last.
void keep_better_grade(std::optional<Grade>& kept, Grade grade, const Problem& problem, bool counts_last);

}  // namespace xorjudge::classroom
