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

// Grades the folders recursively, and keeps the result of each.
class FolderGrader {
public:
    FolderGrader(const LegacyGrading& grading, const TestResults& results, const CustomGrader& custom)
        : grades(grading.folders.size()), grading_(grading), results_(results), custom_(custom) {}

    GraderResult visit(std::size_t index) {
        const GradedFolder& folder = grading_.folders[index];
        std::vector<GraderResult> parts;
        for (std::size_t at = folder.first_case; at < folder.end_case;) {
            std::size_t below = grading_.folder_of_case[at];
            while (below != index && grading_.folders[below].parent != index) below = grading_.folders[below].parent;
            parts.push_back(below == index ? grade_case(folder, at) : visit(below));
            at = below == index ? at + 1 : grading_.folders[below].end_case;
            if (parts.back().verdict == JE) return *(grades[index] = parts.back());
            if (parts.back().verdict != AC && folder.stops_on_reject) break;
        }
        return *(grades[index] =
                     folder.has_custom_grader ? custom_(folder, parts) : run_default_grader(folder.flags, parts));
    }

    std::vector<std::optional<GraderResult>> grades;

private:
    GraderResult grade_case(const GradedFolder& folder, std::size_t index) const {
        const auto& result = results_[index];
        if (!result) throw InternalError("a test case of data/" + folder.name + " was not judged");
        if (result->verdict != AC) return {result->verdict, folder.reject_score};
        return {AC, result->checker_gave_score ? result->score : folder.accept_score};
    }

    const LegacyGrading& grading_;
    const TestResults& results_;
    const CustomGrader& custom_;
};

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
    FolderGrader walk(grading, results, custom);
    walk.visit(0);
    return std::move(walk.grades);
}

}  // namespace xorjudge
