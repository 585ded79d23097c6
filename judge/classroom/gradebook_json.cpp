#include "classroom/gradebook_json.hpp"

#include "report/judgement_json.hpp"

namespace xorjudge::classroom {

Json grade_json(const Grade& grade, const GradedProblem& problem) {
    const Timing& timing = grade.timing;
    return {{"problem", problem.id},
            {"file", grade.file},
            {"language", grade.language.empty() ? Json() : Json(grade.language)},
            {"language_name", grade.language.empty() ? Json() : Json(grade.language_name)},
            {"verdict", grade.verdict ? Json(to_string(*grade.verdict)) : Json()},
            {"score", or_null(grade.score)},
            {"failed_case", grade.failed_case.empty() ? Json() : Json(grade.failed_case)},
            {"message", printable(grade.message)},
            {"other_files", grade.other_files},
            {"points", or_null(problem.points(grade))},
            {"submitted", timing.submitted ? Json(format_local_time(*timing.submitted)) : Json()},
            {"late", timing.is_late},
            {"late_penalty_percent", timing.penalty_percent}};
}

Json unmatched_json(const Gradebook& gradebook) {
    Json files = Json::array();
    for (const auto& [file, reason] : gradebook.unmatched) files.push_back({{"file", file}, {"reason", reason}});
    return files;
}

std::string gradebook_json(const Gradebook& gradebook) {
    Json students = Json::array();
    for (std::size_t i = 0; i < gradebook.students.size(); ++i) {
        Json results = Json::array();
        Json missing = Json::array();
        for (std::size_t p = 0; p < gradebook.problems.size(); ++p) {
            if (const auto& grade = gradebook.grades[i][p]) {
                results.push_back(grade_json(*grade, gradebook.problems[p]));
            } else {
                missing.push_back({{"problem", gradebook.problems[p].id}, {"reason", gradebook.missing[i].reason}});
            }
        }
        const RosterEntry entry = gradebook.roster.empty() ? RosterEntry() : gradebook.roster[i];
        students.push_back({{"student", gradebook.students[i].name},
                            {"id", gradebook.students[i].id},
                            {"total", gradebook.total_score(i)},
                            {"results", results},
                            {"missing", missing},
                            {"in_roster", gradebook.roster.empty() ? Json() : Json(entry.is_listed)},
                            {"mark", or_null(entry.mark)},
                            {"note", entry.note.empty() ? Json() : Json(entry.note)}});
    }
    Json problems = Json::array();
    for (const GradedProblem& problem : gradebook.problems)
        problems.push_back({{"problem", problem.id},
                            {"time_limit_ms", report::milliseconds(problem.time_limit)},
                            {"notes", problem.notes},
                            {"max_points", or_null(problem.max_points())}});
    return dump_json({{"students", students},
                      {"problems", problems},
                      {"unplaced", unmatched_json(gradebook)},
                      {"max_mark", or_null(gradebook.max_mark)},
                      {"notes", gradebook.notes}}) +
           "\n";
}

}  // namespace xorjudge::classroom
