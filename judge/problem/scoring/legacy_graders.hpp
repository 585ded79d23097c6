// The legacy format's way to score: each folder of data/ has a grader, which sums up its cases and subfolders.
#pragma once

#include <functional>
#include <optional>
#include <vector>
#include "base/text.hpp"
#include "problem/verdict.hpp"

namespace xorjudge {

struct Grade {
    Verdict verdict = Verdict::AC;
    double score = 0;
};

struct GradedFolder {
    std::string name;  // "" for data/ itself
    std::size_t parent = 0;
    std::size_t first_case = 0;  // its cases, with those of its subfolders, lie side by side
    std::size_t end_case = 0;
    bool breaks = true;  // at the first rejection
    bool is_custom = false;
    Words flags;
    double accept_score = 1;
    double reject_score = 0;
    std::optional<double> least;
    std::optional<double> most;

    // Whether one rejection in it is sure to make it rejected.
    bool passes_on_rejection() const;
};

struct Grading {
    std::vector<GradedFolder> folders;  // each before its subfolders
    std::vector<std::size_t> folder_of_case;
    bool minimizes = false;
};

// The package's own grader. It throws BadInput if that fails.
using CustomGrader = std::function<Grade(const GradedFolder&, const std::vector<Grade>&)>;

Words default_grader_flags();
bool sums_scores(const Words& flags);
Grade grade_by_default(const Words& flags, std::vector<Grade> grades);

// The cases from the first of these up to the second no longer count, once this one has failed.
std::pair<std::size_t, std::size_t> cases_cut_off_by(const Grading& grading, std::size_t failed_case);

// For each folder; nothing for one that judging does not reach.
std::vector<std::optional<Grade>> grade_folders(const Grading& grading, const CaseResults& results,
                                                const CustomGrader& custom);

}  // namespace xorjudge
