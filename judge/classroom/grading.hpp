// Judges all that a class handed in. Each worker takes one program at a time and keeps only its mark. Results are
// cached case by case, so a run that was interrupted goes on where it stopped.
#pragma once

#include "classroom/class_folder.hpp"
#include "engine/engine.hpp"
#include "engine/run/submission_run.hpp"

namespace xorjudge::classroom {

struct Grade {
    std::string file;
    std::optional<Verdict> verdict;  // nothing if its language is not installed
    std::optional<double> score;     // nothing then, or for JE
    std::size_t passed = 0;          // cases
    std::string failed_case;
    std::string message;
    Strings other_files;  // of the same student for the same problem, which did no better
    ProgramRole role = ProgramRole::main;
    std::string language;  // the id; empty if it was not run
    std::string language_name;
};

struct GradedProblem {
    std::string id;
    std::optional<double> max_score;
    std::size_t case_count = 0;
};

struct Gradebook {
    std::vector<GradedProblem> problems;
    std::vector<Student> students;
    std::vector<std::vector<std::optional<Grade>>> grades;  // by student, and then by problem
    std::vector<UnmatchedFile> unmatched;
    std::size_t submission_count = 0;

    double total_score(std::size_t student) const;
    // Marks that a teacher must look at, since they have no score.
    std::size_t count_without_score() const;
};

struct GradingOptions {
    bool partial = false;  // a pass-fail problem gives points for the share of cases passed, and not 100 or 0
    engine::ResultCache cache = engine::ResultCache::on;
};

Gradebook grade_class(engine::Engine& engine, const fs::path& folder, const std::vector<Problem>& problems,
                      const GradingOptions& options);

}  // namespace xorjudge::classroom
