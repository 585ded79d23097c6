#include "problem/scoring/legacy_graders.hpp"

#include <algorithm>
#include <numeric>
#include "base/errors.hpp"

namespace xorjudge {
namespace {

using enum Verdict;

// Of flags that conflict, the last stands.
std::string last_among(const Words& flags, const Words& choices) {
    const auto found = std::find_first_of(flags.rbegin(), flags.rend(), choices.begin(), choices.end());
    return found != flags.rend() ? *found : choices.front();
}

std::string verdict_mode(const Words& flags) {
    return last_among(flags, {"worst_error", "no_errors", "first_error", "always_accept"});
}

std::string score_mode(const Words& flags) {
    return last_among(flags, {"sum", "avg", "min", "max"});
}

class FolderWalk {
public:
    FolderWalk(const Grading& grading, const CaseResults& results, const CustomGrader& custom)
        : grades(grading.folders.size()), grading_(grading), results_(results), custom_(custom) {}

    Grade visit(std::size_t index) {
        const GradedFolder& folder = grading_.folders[index];
        std::vector<Grade> parts;
        for (std::size_t at = folder.first_case; at < folder.end_case;) {
            std::size_t below = grading_.folder_of_case[at];
            while (below != index && grading_.folders[below].parent != index) below = grading_.folders[below].parent;
            parts.push_back(below == index ? grade_of_case(folder, at) : visit(below));
            at = below == index ? at + 1 : grading_.folders[below].end_case;
            if (parts.back().verdict == JE) return *(grades[index] = parts.back());
            if (parts.back().verdict != AC && folder.breaks) break;
        }
        return *(grades[index] = folder.is_custom ? custom_(folder, parts) : grade_by_default(folder.flags, parts));
    }

    std::vector<std::optional<Grade>> grades;

private:
    Grade grade_of_case(const GradedFolder& folder, std::size_t index) const {
        const auto& result = results_[index];
        if (!result) throw Fault("a case of data/" + folder.name + " was not judged");
        if (result->verdict != AC) return {result->verdict, folder.reject_score};
        return {AC, result->checker_gave_score ? result->score : folder.accept_score};
    }

    const Grading& grading_;
    const CaseResults& results_;
    const CustomGrader& custom_;
};

}  // namespace

bool GradedFolder::passes_on_rejection() const {
    return !is_custom && verdict_mode(flags) != "always_accept" && !is_among("accept_if_any_accepted", flags) &&
           !is_among("ignore_sample", flags);
}

Words default_grader_flags() {
    return {"worst_error", "no_errors", "first_error", "always_accept", "sum",
            "avg",         "min",       "max",         "ignore_sample", "accept_if_any_accepted"};
}

bool sums_scores(const Words& flags) {
    return score_mode(flags) == "sum";
}

Grade grade_by_default(const Words& flags, std::vector<Grade> grades) {
    if (grades.empty()) return {};
    if (is_among("ignore_sample", flags)) grades = {grades.back()};

    Grade grade;
    const std::string mode = verdict_mode(flags);
    const auto has = [&](Verdict verdict) { return std::ranges::count(grades, verdict, &Grade::verdict) > 0; };
    if (mode == "first_error") {
        const auto failed = std::ranges::find_if(grades, [](const Grade& one) { return one.verdict != AC; });
        if (failed != grades.end()) grade.verdict = failed->verdict;
    } else if (mode != "always_accept") {
        for (const Verdict worse : {WA, OLE, TLE, MLE, RTE}) grade.verdict = has(worse) ? worse : grade.verdict;
    }
    if (is_among("accept_if_any_accepted", flags) && has(AC)) grade.verdict = AC;

    const std::string scoring = score_mode(flags);
    const auto [least, most] = std::ranges::minmax(grades, {}, &Grade::score);
    const double sum = std::accumulate(grades.begin(), grades.end(), 0.0,
                                       [](double total, const Grade& one) { return total + one.score; });
    grade.score = scoring == "min"   ? least.score
                  : scoring == "max" ? most.score
                  : scoring == "avg" ? sum / static_cast<double>(grades.size())
                                     : sum;
    return grade;
}

std::pair<std::size_t, std::size_t> cases_cut_off_by(const Grading& grading, std::size_t failed_case) {
    std::pair cut{failed_case + 1, failed_case + 1};
    for (std::size_t at = grading.folder_of_case[failed_case];; at = grading.folders[at].parent) {
        const GradedFolder& folder = grading.folders[at];
        if (!folder.breaks) return cut;
        cut.second = folder.end_case;
        if (at == 0 || !folder.passes_on_rejection()) return cut;
    }
}

std::vector<std::optional<Grade>> grade_folders(const Grading& grading, const CaseResults& results,
                                                const CustomGrader& custom) {
    FolderWalk walk(grading, results, custom);
    walk.visit(0);
    return std::move(walk.grades);
}

}  // namespace xorjudge
