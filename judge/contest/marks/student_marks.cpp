#include "contest/marks/student_marks.hpp"

#include <algorithm>

#include "classroom/roster/matching.hpp"

namespace xorjudge::contest {
namespace {

// Gives a row to each student who has none yet, and for whom `name_of` returns a name that fits one free row.
void place_by(const std::function<std::string(const StudentMarks&)>& name_of, const std::vector<StudentMarks>& students,
              const classroom::Roster& roster, std::vector<RosterPlace>& places) {
    std::set<std::size_t> taken;
    for (const RosterPlace& place : places) {
        if (place.row) taken.insert(*place.row);
    }
    classroom::Roster free{.site = roster.site};
    std::vector<std::size_t> free_rows;
    for (std::size_t row = 0; row < roster.students.size(); ++row) {
        if (taken.contains(row)) continue;
        free.students.push_back(roster.students[row]);
        free.students.back().group.clear();  // Each student has an account, so no name stands for a group.
        free_rows.push_back(row);
    }
    std::vector<std::size_t> indices;
    std::vector<classroom::Student> named;
    for (std::size_t i = 0; i < students.size(); ++i) {
        if (places[i].row || name_of(students[i]).empty()) continue;
        indices.push_back(i);
        named.push_back({.name = name_of(students[i])});
    }
    const std::vector<classroom::RosterMatch> matches = classroom::match_students(free, named);
    for (std::size_t i = 0; i < matches.size(); ++i) {
        if (!matches[i].rows.empty()) {
            places[indices[i]] = {.row = free_rows[matches[i].rows.front()]};
        } else if (!matches[i].is_unknown) {
            places[indices[i]].reason = "the name or the username fits several rows, or the row fits several students";
        }
    }
}

}  // namespace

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

std::vector<RosterPlace> place_in_roster(const ContestState& state, const std::vector<StudentMarks>& students,
                                         const classroom::Roster& roster) {
    std::vector<RosterPlace> places(students.size(), {.reason = "no free row of the roster has this username or name"});
    for (const bool from_config : {true, false}) {
        const auto is_placed_now = [&](const StudentMarks& marks) {
            const auto account = state.accounts.find(marks.username);
            return (account != state.accounts.end() && account->second.from_config) == from_config;
        };
        place_by([&](const auto& marks) { return is_placed_now(marks) ? marks.username : ""; }, students, roster,
                 places);
        place_by([&](const auto& marks) { return is_placed_now(marks) ? marks.student->name : ""; }, students, roster,
                 places);
    }
    return places;
}

}  // namespace xorjudge::contest
