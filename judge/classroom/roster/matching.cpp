#include "classroom/roster/matching.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/case_folding.hpp"

namespace xorjudge::classroom {
namespace {

constexpr std::size_t max_name_words = 8;
constexpr std::size_t max_rows_named = 5;

using RowSet = std::set<std::size_t>;
using RowsByKey = std::map<std::string, RowSet>;

Strings name_words(const std::string& name) {
    std::string text = fold_case_and_accents(replace_all(name, "\u2019", ""));
    std::erase(text, '\'');
    for (char& c : text) {
        if (static_cast<unsigned char>(c) < 0x80 && (!is_word_char(c) || c == '_')) c = ' ';
    }
    return split_words(text);
}

// The words with nothing between them, except between two numbers: "team 1-2" is not "team 12".
std::string name_key(const Strings& words) {
    std::string key;
    for (const std::string& word : words) {
        if (!key.empty() && is_digit(key.back()) && is_digit(word.front())) key += ' ';
        key += word;
    }
    return key;
}

std::string name_key(const std::string& name) {
    return name_key(name_words(name));
}

// The rows of one roster, by everything that can name them. The roster must outlive it.
class RosterIndex {
public:
    explicit RosterIndex(const Roster& roster) : roster_(roster) {
        for (std::size_t row = 0; row < roster.students.size(); ++row) add(row);
    }

    RosterMatch match(const Student& student) const {
        const bool is_same_site = student.site == roster_.site && student.site != CourseSite::none;
        RowSet rows = is_same_site ? RowSet() : find(by_identifier_, identifier_key(student.name));
        if (!is_same_site) rows.merge(find(by_name_, name_key(student.name)));
        const RowSet members = find(by_group_, name_key(student.name));
        if (rows.size() == 1 && !members.empty() && members != rows)
            return {.reason = "the name fits both a group and the row of " + describe_rows(rows)};
        if (rows.size() == 1) return {.rows = {*rows.begin()}};
        if (rows.size() > 1) return {.reason = "the name fits several rows of the roster: " + describe_rows(rows)};
        // Moodle names a group's files after the group and its id, which may equal the id of some student.
        if (!members.empty()) return as_group(members);
        if (is_same_site) return match_by_site_id(student);
        return {.reason = "no row of the roster has this name", .is_unknown = true};
    }

private:
    void add(std::size_t row) {
        const RosterStudent& listed = roster_.students[row];
        by_site_id_[listed.student.id].insert(row);
        by_group_[name_key(listed.group)].insert(row);
        Strings identifiers = listed.identifiers;
        for (const std::string& identifier : listed.identifiers) {
            if (has_substring(identifier, "@")) identifiers.push_back(split(identifier, '@').front());
            if (has_substring(identifier, " ")) by_name_[name_key(identifier)].insert(row);
        }
        for (const std::string& identifier : identifiers) by_identifier_[identifier_key(identifier)].insert(row);
        // The family name may come first or last, and may have several words.
        Strings words = name_words(listed.student.name);
        for (std::size_t turn = 0; turn < std::min(words.size(), max_name_words); ++turn) {
            const std::string name = join(words, " ");
            by_name_[name_key(name)].insert(row);
            for (const std::string& identifier : identifiers) {
                by_name_[name_key(fmt::format("{} {}", name, identifier))].insert(row);
                by_name_[name_key(fmt::format("{} {}", identifier, name))].insert(row);
            }
            std::ranges::rotate(words, words.begin() + 1);
        }
    }

    static RowSet find(const RowsByKey& index, const std::string& key) {
        const auto found = index.find(key);
        return key.empty() || found == index.end() ? RowSet() : found->second;
    }

    RosterMatch as_group(const RowSet& members) const {
        const auto is_elsewhere = [&](std::size_t row) {
            return roster_.students[row].group != roster_.students[*members.begin()].group;
        };
        if (std::ranges::any_of(members, is_elsewhere)) return {.reason = "the name fits several groups of the roster"};
        return {.rows = {members.begin(), members.end()}};
    }

    RosterMatch match_by_site_id(const Student& student) const {
        const RowSet rows = find(by_site_id_, student.id);
        if (rows.empty()) {
            // An id that is no student's may be a group's, or a second account's.
            const bool has_groups = !by_group_.rbegin()->first.empty();
            const bool is_absent = !has_groups && find(by_name_, name_key(student.name)).empty();
            return {.reason = "no row of the roster has this id", .is_unknown = true, .is_absent = is_absent};
        }
        const std::size_t row = *rows.begin();
        if (roster_.site == CourseSite::canvas) return {.rows = {row}, .may_be_group = !has_canvas_name(student, row)};
        if (has_similar_name(student, roster_.students[row])) return {.rows = {row}};
        return {.reason = "the row with this id has another name: " + describe_rows(rows)};
    }

    // Some versions of Canvas leave out each letter that is not ASCII. If none remains, the id stands for the name.
    bool has_canvas_name(const Student& student, std::size_t row) const {
        if (find(by_name_, name_key(student.name)).contains(row)) return true;
        std::string letters = roster_.students[row].student.name;
        std::erase_if(letters, [](char c) { return !is_word_char(c); });
        return student.name == (letters.empty() ? student.id : lowercase(letters));
    }

    // Moodle may shorten a name, or show "Participant" in its place. A spreadsheet may have lost some of its letters.
    static bool has_similar_name(const Student& student, const RosterStudent& listed) {
        const std::string key = name_key(student.name);
        const Strings own_words = name_words(student.name);
        const Strings words = name_words(listed.student.name);
        const auto is_shared = [&](const std::string& word) { return is_one_of(word, own_words); };
        if (words.empty() || key == name_key(words) || std::ranges::any_of(words, is_shared)) return true;
        const std::string& participant = listed.identifiers.back();
        return participant == listed.student.name || key + student.id == name_key(participant);
    }

    std::string describe_rows(const RowSet& rows) const {
        Strings names;
        for (const std::size_t row : rows) {
            const RosterStudent& listed = roster_.students[row];
            if (names.size() == max_rows_named) return join(names, ", ") + " and more";
            names.push_back(fmt::format("{} (line {})", listed.student.name, listed.line));
        }
        return join(names, ", ");
    }

    const Roster& roster_;
    RowsByKey by_site_id_;
    RowsByKey by_identifier_;
    RowsByKey by_name_;
    RowsByKey by_group_;
};

}  // namespace

std::string identifier_key(const std::string& identifier) {
    std::string key = lowercase(trimmed(identifier));
    const std::string digits = key.ends_with(".0") ? key.substr(0, key.size() - 2) : key;
    if (digits.empty() || !std::ranges::all_of(digits, is_digit)) return key;
    return digits.substr(std::min(digits.find_first_not_of('0'), digits.size() - 1));
}

std::vector<RosterMatch> match_students(const Roster& roster, const std::vector<Student>& students) {
    const RosterIndex index(roster);
    std::vector<RosterMatch> matches;
    std::map<std::size_t, std::vector<std::size_t>> students_by_row;
    for (const Student& student : students) {
        for (const std::size_t row : matches.emplace_back(index.match(student)).rows)
            students_by_row[row].push_back(matches.size() - 1);
    }
    for (const auto& [row, fitting] : students_by_row) {
        if (fitting.size() == 1) continue;
        const RosterStudent& listed = roster.students[row];
        for (const std::size_t student : fitting) {
            const Student& other = students[fitting[student == fitting[0] ? 1 : 0]];
            matches[student] = {.reason = fmt::format("the row of {} (line {}) also fits the files of '{}'",
                                                      listed.student.name, listed.line, other.name)};
        }
    }
    return matches;
}

}  // namespace xorjudge::classroom
