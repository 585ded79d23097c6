#include "problem/scoring/legacy_graders.hpp"

#include <algorithm>
#include <numeric>
#include "base/errors.hpp"

namespace xorjudge {
namespace {

using enum Verdict;

// The last of the flags that is one of the choices. The first choice is the default.
std::string last_flag_among(const Strings& flags, const Strings& choices) {
    const auto found = std::find_first_of(flags.rbegin(), flags.rend(), choices.begin(), choices.end());
    return found != flags.rend() ? *found : choices.front();
}

std::string verdict_mode(const Strings& flags) {
    return last_flag_among(flags, {"worst_error", "no_errors", "first_error", "always_accept"});
}

std::string score_mode(const Strings& flags) {
    return last_flag_among(flags, {"sum", "avg", "min", "max"});
}

GraderResult grade_test(const GradedFolder& folder, const std::optional<TestResult>& result) {
    if (!result) throw InternalError("a test case of data/" + folder.name + " was not judged");
    if (result->verdict != AC) return {result->verdict, folder.reject_score};
    return {AC, result->checker_gave_score ? result->score : folder.accept_score};
}

// Grades one folder, and stores the results of its subfolders in `grades`.
GraderResult grade_folder(const LegacyGrading& grading, const TestResults& results, const CustomGrader& custom,
                          std::size_t index, std::vector<std::optional<GraderResult>>& grades) {
    const GradedFolder& folder = grading.folders[index];
    std::vector<GraderResult> parts;
    for (std::size_t at = folder.first_case; at < folder.end_case;) {
        std::size_t below = grading.folder_of_case[at];
        while (below != index && grading.folders[below].parent != index) below = grading.folders[below].parent;
        if (below != index) grades[below] = grade_folder(grading, results, custom, below, grades);
        parts.push_back(below == index ? grade_test(folder, results[at]) : *grades[below]);
        at = below == index ? at + 1 : grading.folders[below].end_case;
        if (parts.back().verdict == JE) return parts.back();
        if (parts.back().verdict != AC && folder.stops_on_reject) break;
    }
    return folder.has_custom_grader ? custom(folder, parts) : run_default_grader(folder.flags, parts);
}

}  // namespace

bool GradedFolder::propagates_rejection() const {
    return !has_custom_grader && verdict_mode(flags) != "always_accept" &&
           !is_one_of("accept_if_any_accepted", flags) && !is_one_of("ignore_sample", flags);
}

Strings default_grader_flags() {
    return {"worst_error", "no_errors", "first_error", "always_accept", "sum",
            "avg",         "min",       "max",         "ignore_sample", "accept_if_any_accepted"};
}

bool sums_scores(const Strings& flags) {
    return score_mode(flags) == "sum";
}

GraderResult run_default_grader(const Strings& flags, std::vector<GraderResult> grades) {
    if (grades.empty()) return {};
    if (is_one_of("ignore_sample", flags)) grades = {grades.back()};

    GraderResult grade;
    const std::string mode = verdict_mode(flags);
    const auto has = [&](Verdict verdict) { return std::ranges::count(grades, verdict, &GraderResult::verdict) > 0; };
    if (mode == "first_error") {
        const auto failed =
            std::ranges::find_if(grades, [](const GraderResult& result) { return result.verdict != AC; });
        if (failed != grades.end()) grade.verdict = failed->verdict;
    } else if (mode != "always_accept") {
        for (const Verdict worse : {WA, OLE, TLE, MLE, RTE}) grade.verdict = has(worse) ? worse : grade.verdict;
    }
    if (is_one_of("accept_if_any_accepted", flags) && has(AC)) grade.verdict = AC;

    const std::string scoring = score_mode(flags);
    const auto [lowest, highest] = std::ranges::minmax(grades, {}, &GraderResult::score);
    const double sum = std::accumulate(grades.begin(), grades.end(), 0.0,
                                       [](double total, const GraderResult& result) { return total + result.score; });
    grade.score = scoring == "min"   ? lowest.score
                  : scoring == "max" ? highest.score
                  : scoring == "avg" ? sum / static_cast<double>(grades.size())
                                     : sum;
    return grade;
}

std::pair<std::size_t, std::size_t> cases_skipped_after(const LegacyGrading& grading, std::size_t failed_case) {
    std::pair skipped{failed_case + 1, failed_case + 1};
    for (std::size_t at = grading.folder_of_case[failed_case];; at = grading.folders[at].parent) {
        const GradedFolder& folder = grading.folders[at];
        if (!folder.stops_on_reject) return skipped;
        skipped.second = folder.end_case;
        if (at == 0 || !folder.propagates_rejection()) return skipped;
    }
}

std::vector<std::optional<GraderResult>> grade_folders(const LegacyGrading& grading, const TestResults& results,
                                                       const CustomGrader& custom) {
    std::vector<std::optional<GraderResult>> grades(grading.folders.size());
    grades[0] = grade_folder(grading, results, custom, 0, grades);
    return grades;
}

}  // namespace xorjudge
