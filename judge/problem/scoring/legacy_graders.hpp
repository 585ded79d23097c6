// The legacy format's way to score: each folder of data/ has a grader, which combines the results of its test
// cases and subfolders.
#pragma once

#include <functional>
#include "base/text.hpp"
#include "problem/verdict.hpp"

namespace xorjudge {

struct GraderResult {
    Verdict verdict = Verdict::AC;
    double score = 0;
};

// One folder of data/, with the settings of its grader.
struct GradedFolder {
    std::string name;  // "" for data/ itself
    std::size_t parent = 0;
    std::size_t first_case = 0;  // its test cases, with those of its subfolders, are a range of Problem::cases
    std::size_t end_case = 0;
    bool stops_on_reject = true;
    bool has_custom_grader = false;
    Strings flags;
    double accept_score = 1;
    double reject_score = 0;
    std::optional<double> min_score;
    std::optional<double> max_score;

    // Whether one rejection in it is sure to make it rejected.
    bool propagates_rejection() const;
};

struct LegacyGrading {
    std::vector<GradedFolder> folders;  // each before its subfolders
    std::vector<std::size_t> folder_of_case;
    bool minimizes = false;

    bool ignores_samples() const { return is_one_of("ignore_sample", folders.front().flags); }
};

// The package's own grader. It throws BadInput if that fails.
using CustomGrader = std::function<GraderResult(const GradedFolder&, const std::vector<GraderResult>&)>;

Strings default_grader_flags();
bool sums_scores(const Strings& flags);
GraderResult run_default_grader(const Strings& flags, std::vector<GraderResult> grades);

// The half-open range of test cases that no longer count once this one has failed.
std::pair<std::size_t, std::size_t> cases_skipped_after(const LegacyGrading& grading, std::size_t failed_case);

// The result of each folder; nothing for a folder that judging does not reach.
std::vector<std::optional<GraderResult>> grade_folders(const LegacyGrading& grading, const TestResults& results,
                                                       const CustomGrader& custom);

}  // namespace xorjudge
