#include "contest/config/student_accounts.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/case_folding.hpp"
#include "contest/config/roster.hpp"
#include "contest/config/scaffold.hpp"

namespace xorjudge::contest {
namespace {

// A student knows a login or an email address by heart, and often not a number. Empty if no identifier will do.
std::string choose_identifier(const classroom::RosterStudent& listed, const std::map<std::string, int>& uses) {
    std::string chosen;
    for (const std::string& identifier : listed.identifiers) {
        const bool is_usable = identifier.find_first_of(": ") == std::string::npos && !validate_name(identifier);
        if (identifier.empty() || !is_usable || uses.at(lowercase(identifier)) > 1) continue;
        if (!std::ranges::all_of(identifier, is_digit)) return identifier;
        if (chosen.empty()) chosen = identifier;
    }
    return chosen;
}

// "ada-king" for Ada King. A name that would lose letters gives a username such as "student7".
std::string username_from_name(const std::string& name, const std::string& id) {
    const std::string folded = fold_case_and_accents(name);
    const bool is_ascii = std::ranges::all_of(folded, [](char c) { return static_cast<unsigned char>(c) < 0x80; });
    return is_ascii && std::ranges::any_of(folded, is_word_char) ? to_clics_id(folded) : "student" + id;
}

}  // namespace

Strings roster_identifiers(const classroom::RosterStudent& listed) {
    using enum classroom::CourseSite;
    const classroom::Student& student = listed.student;
    Strings identifiers = listed.identifiers;
    // Moodle's own id is here too, with the word for "Participant" in the teacher's language.
    std::erase_if(identifiers, [&](const std::string& identifier) {
        return identifier.empty() ||
               (student.site == moodle && has_substring(identifier, " ") && identifier.ends_with(student.id));
    });
    if (student.site != none) identifiers.push_back((student.site == moodle ? "moodle:" : "canvas:") + student.id);
    return identifiers;
}

AccountConfigs student_accounts(const classroom::Roster& roster) {
    std::map<std::string, int> uses;  // How many students have each identifier.
    std::set<std::string> taken{"jury"};
    for (const classroom::RosterStudent& listed : roster.students) {
        std::set<std::string> own;
        for (const std::string& identifier : listed.identifiers) own.insert(lowercase(identifier));
        for (const std::string& identifier : own) ++uses[identifier];
        taken.merge(own);
    }
    AccountConfigs accounts;
    for (const classroom::RosterStudent& listed : roster.students) {
        // Canvas adds this row when a teacher uses its Student View.
        if (roster.site == classroom::CourseSite::canvas && listed.student.name == "Student, Test") continue;
        const std::string id = std::to_string(accounts.size() + 1);
        AccountConfig& made =
            accounts.emplace_back(team_account(id, listed.student.name, {}, {roster.file, listed.line}));
        made.team.identifiers = roster_identifiers(listed);
        if (!listed.group.empty()) made.team.groups = {listed.group};
        std::string& username = made.account.username = choose_identifier(listed, uses);
        if (!username.empty()) continue;
        const std::string stem = username = username_from_name(listed.student.name, id);
        for (int number = 2; !taken.insert(username).second; ++number) username = stem + "." + std::to_string(number);
    }
    complete_accounts(accounts);
    return accounts;
}

}  // namespace xorjudge::contest
