#include "classroom/missing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace xorjudge::classroom {
namespace {

constexpr std::size_t max_files_in_reason = 3;

MissingWork describe_missing(std::vector<const UnmatchedFile*> unjudged, bool has_other_programs) {
    if (unjudged.empty())
        return {.reason =
                    has_other_programs ? "the submitted files are all for other problems" : "no files were submitted"};
    // The likeliest files come first.
    std::ranges::stable_partition(unjudged, [](const UnmatchedFile* file) { return file->reason == names_no_problem; });
    Strings parts;
    for (std::size_t i = 0; i < std::min(unjudged.size(), max_files_in_reason); ++i) {
        const std::string name = fs::path(unjudged[i]->file).filename();
        parts.push_back(fmt::format("{} was not judged ({})", name, unjudged[i]->reason));
    }
    if (unjudged.size() > parts.size())
        parts.push_back("and " + pluralize(unjudged.size() - parts.size(), "more file"));
    return {.reason = join(parts, "; "), .has_unjudged_files = true};
}

}  // namespace

std::vector<MissingWork> explain_missing(const ClassFolder& found, std::size_t problem_count) {
    std::vector<std::set<std::size_t>> submitted(found.students.size());
    for (const StudentSubmission& submission : found.submissions)
        submitted[submission.student].insert(submission.problem);
    std::vector<std::vector<const UnmatchedFile*>> unjudged(found.students.size());
    for (const UnmatchedFile& file : found.unmatched) {
        const auto origin = found.origins.find(file.file);
        if (origin == found.origins.end()) continue;
        const std::size_t student = origin->second.student;
        if (file.reason != made_by_tool || submitted[student].empty()) unjudged[student].push_back(&file);
    }
    std::vector<MissingWork> missing(found.students.size());
    for (std::size_t i = 0; i < missing.size(); ++i) {
        if (submitted[i].size() < problem_count) missing[i] = describe_missing(unjudged[i], !submitted[i].empty());
    }
    return missing;
}

std::optional<std::string> suggest_alias(const ClassFolder& found, const std::vector<MissingWork>& missing,
                                         const std::vector<Problem>& problems) {
    const auto may_be_missing_program = [&](const UnmatchedFile& file) {
        const auto origin = found.origins.find(file.file);
        return file.reason == names_no_problem && origin != found.origins.end() &&
               missing[origin->second.student].has_unjudged_files;
    };
    if (std::ranges::none_of(found.unmatched, may_be_missing_program)) return std::nullopt;
    return fmt::format("Some files name no problem. To judge files such as q1.py for a problem, write it as in q1={}.",
                       problems.front().id);
}

}  // namespace xorjudge::classroom
