#include "contest/marks/roster_places.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/case_folding.hpp"
#include "classroom/roster/matching.hpp"
#include "contest/config/student_accounts.hpp"

namespace xorjudge::contest {
namespace {

// "Ada King", also for "King, Ada".
std::string exact_name_key(const std::string& name) {
    const Strings parts = split(name, ',');
    return join(split_words(parts.size() == 2 ? parts[1] + " " + parts[0] : name), " ");
}

// The same for any letter case, accents and order of the words.
std::string loose_name_key(const std::string& name) {
    std::string text = fold_case_and_accents(name);
    std::ranges::replace_if(
        text,
        [](char c) {
            return has_substring(",.-", {&c, 1});
        },
        ' ');
    Strings words = split_words(text);
    std::ranges::sort(words);
    return join(words, " ");
}

bool has_email_address(const Strings& identifiers) {
    return std::ranges::any_of(identifiers, [](const std::string& text) { return has_substring(text, "@"); });
}

// Places the students in several passes. Its arguments must outlive it.
class RosterPlacer {
public:
    RosterPlacer(const std::vector<StudentMarks>& students, const classroom::Roster& roster)
        : students_(students), roster_(roster), places_(students.size()) {
        for (std::size_t row = 0; row < roster.students.size(); ++row) {
            for (const std::string& identifier : roster_identifiers(roster.students[row]))
                rows_by_identifier_[classroom::identifier_key(identifier)].insert(row);
            rows_by_name_[loose_name_key(roster.students[row].student.name)].insert(row);
        }
    }

    std::vector<RosterPlace> run() {
        for (const bool is_listed_pass : {true, false}) {
            std::vector<std::size_t> chosen;
            for (std::size_t student = 0; student < students_.size(); ++student) {
                if (is_listed(student) == is_listed_pass) chosen.push_back(student);
            }
            place_by_identifier(chosen);
            for (const auto key_of : {exact_name_key, loose_name_key}) place_by_name(chosen, key_of);
            for (const std::size_t student : chosen) {
                if (!is_undecided(student)) continue;
                places_[student].note =
                    rows_with_name(student).empty()
                        ? "no row of the roster has this student's name or identifiers"
                        : "others have this name too, so give the student an identifier from the roster";
                unplaced_names_.insert(loose_name_key(team(student).name));
            }
        }
        return std::move(places_);
    }

private:
    using Rows = std::set<std::size_t>;

    const Team& team(std::size_t student) const { return *students_[student].student; }
    bool is_listed(std::size_t student) const {
        return team(student).as_in_config || !team(student).identifiers.empty();
    }
    bool is_undecided(std::size_t student) const { return !places_[student].row && places_[student].note.empty(); }

    Rows rows_with_name(std::size_t student) const {
        const auto found = rows_by_name_.find(loose_name_key(team(student).name));
        return found != rows_by_name_.end() ? found->second : Rows();
    }

    // A username counts only if there are no identifiers. An identifier that several rows have counts for none of them.
    Rows rows_with_identifier(std::size_t student) const {
        const Strings& identifiers = team(student).identifiers;
        Rows rows;
        for (const std::string& identifier : identifiers.empty() ? Strings{students_[student].username} : identifiers) {
            const auto found = rows_by_identifier_.find(classroom::identifier_key(identifier));
            if (found != rows_by_identifier_.end() && found->second.size() == 1) rows.insert(*found->second.begin());
        }
        return rows;
    }

    void place_by_identifier(const std::vector<std::size_t>& chosen) {
        std::map<std::size_t, std::vector<std::size_t>> students_by_row;
        for (const std::size_t student : chosen) {
            const Rows rows = rows_with_identifier(student);
            if (rows.empty()) continue;
            const Rows named = rows_with_name(student);
            if (rows.size() > 1 || (!named.empty() && !named.contains(*rows.begin()))) {
                places_[student].note = "the name, the username and the identifiers point to different rows";
            } else {
                students_by_row[*rows.begin()].push_back(student);
            }
        }
        for (const auto& [row, claimants] : students_by_row) {
            const bool is_contested = !taken_.insert(row).second || claimants.size() > 1;
            for (const std::size_t student : claimants) {
                RosterPlace& place = places_[student];
                if (is_contested) {
                    place.note = "another account also fits the row of " + roster_.students[row].student.name;
                    continue;
                }
                place.row = row;
                if (rows_with_name(student).empty())
                    place.note = fmt::format("the account has the name '{}'", team(student).name);
            }
        }
    }

    // The name must be that of only one student and one row, among those that are left.
    void place_by_name(const std::vector<std::size_t>& chosen, std::string (*key_of)(const std::string&)) {
        std::map<std::string, std::vector<std::size_t>> students;
        std::map<std::string, std::vector<std::size_t>> rows;
        for (const std::size_t student : chosen) {
            if (!places_[student].row) students[key_of(team(student).name)].push_back(student);
        }
        for (std::size_t row = 0; row < roster_.students.size(); ++row) {
            if (!taken_.contains(row)) rows[key_of(roster_.students[row].student.name)].push_back(row);
        }
        for (const auto& [key, named] : students) {
            const std::size_t student = named.front();
            if (named.size() > 1 || rows[key].size() != 1 || !is_undecided(student)) continue;
            if (unplaced_names_.contains(loose_name_key(team(student).name))) continue;
            const std::size_t row = rows[key].front();
            if (has_email_address(team(student).identifiers) && has_email_address(roster_.students[row].identifiers)) {
                places_[student].note = "the row with this name has another email address";
            } else {
                places_[student].row = *taken_.insert(row).first;
            }
        }
    }

    const std::vector<StudentMarks>& students_;
    const classroom::Roster& roster_;
    std::map<std::string, Rows> rows_by_identifier_;
    std::map<std::string, Rows> rows_by_name_;
    std::vector<RosterPlace> places_;
    Rows taken_;
    std::set<std::string> unplaced_names_;  // Of the listed students, whose rows must not go to someone who signed up.
};

}  // namespace

std::vector<RosterPlace> place_in_roster(const std::vector<StudentMarks>& students, const classroom::Roster& roster) {
    return RosterPlacer(students, roster).run();
}

}  // namespace xorjudge::contest
