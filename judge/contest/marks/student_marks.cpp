#include "contest/marks/student_marks.hpp"

#include <algorithm>

namespace xorjudge::contest {

double StudentMarks::total(const ProblemIndices& problems) const {
    double sum = 0;
    for (const std::size_t index : problems) sum += marks[index].mark;
    return round_mark(sum);
}

bool StudentMarks::is_provisional(const ProblemIndices& problems) const {
    return std::ranges::any_of(problems, [&](std::size_t index) { return marks[index].is_provisional; });
}

bool StudentMarks::has_work(const ProblemIndices& problems) const {
    return std::ranges::any_of(
        problems, [&](std::size_t index) { return marks[index].submissions > 0 || marks[index].mark > 0; });
}

std::vector<StudentMarks> list_student_marks(const ContestState& state) {
    std::map<std::string, std::string> usernames;  // By team.
    for (const auto& [username, account] : state.accounts) usernames.emplace(account.team, username);
    std::vector<StudentMarks> students;
    students.reserve(state.teams.size());
    for (const auto& [id, team] : state.teams) students.push_back({&team, usernames[id], compute_marks(state, team)});
    std::ranges::stable_sort(students, natural_less,
                             [](const StudentMarks& marks) -> std::string_view { return marks.student->name; });
    return students;
}

}  // namespace xorjudge::contest
