// Turns a table into teams. Rows that name the same team are merged.
#include "contest/config/roster.hpp"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <boost/locale/encoding_utf.hpp>
#include <map>
#include <set>
#include <span>

namespace xorjudge::contest {
namespace {

std::string fold_case(const std::string& text) {
    std::wstring letters = boost::locale::conv::utf_to_utf<wchar_t>(text);
    for (wchar_t& letter : letters) letter = utf8proc_tolower(letter);
    return boost::locale::conv::utf_to_utf<char>(letters);
}

struct TeamRow {
    std::string id;
    std::string name;
    std::string organization;
    std::string username;
    std::string password;
    std::string person;
    Strings groups;
    std::string seat;
    Position position;
};

// A comma separates groups only under a heading such as Moodle's "Groups", because a site may be "Washington, D.C.".
Strings groups_in_cell(const std::string& cell, const std::string& heading) {
    Strings groups;
    for (const std::string& part : split(lowercase(heading).ends_with('s') ? replace_all(cell, ",", ";") : cell, ';')) {
        const std::string name(trimmed(part));
        if (is_one_of(lowercase(name), {"", "-", "–", "—", "?", "n/a", "#n/a", "none"})) continue;
        // Otherwise division 1 and site 1 would be the same group.
        const bool is_only_a_mark = name.size() == 1 || std::ranges::all_of(name, is_digit);
        groups.push_back(is_only_a_mark ? std::string(heading).append(" ").append(name) : name);
    }
    return groups;
}

TeamRow read_team_row(const TableRow& row, const TableRow& headings, const TeamColumns& columns, const fs::path& file) {
    const Position position{file, row.line};
    if (!row.error.empty()) throw BadInput(position, row.error);
    if (row.cells.size() > columns.width)
        throw BadInput(
            position,
            "this row has more cells than there are headings; put quotes around a name that holds the separator");
    const auto cell = [&](std::optional<std::size_t> column) { return column ? row.at(*column) : ""; };
    const auto joined = [&](const std::vector<std::size_t>& several) {
        std::string text;
        for (const std::size_t column : several) text += " " + row.at(column);
        return join(split_words(text), " ");
    };
    TeamRow team{.id = cell(columns.id),
                 .name = joined(columns.name),
                 .organization = cell(columns.organization),
                 .username = cell(columns.username),
                 .password = cell(columns.password),
                 .person = lowercase(joined(columns.personal)),
                 .seat = joined(columns.seat),
                 .position = position};
    for (const std::size_t column : columns.groups)
        std::ranges::copy(groups_in_cell(row.at(column), headings.at(column)), std::back_inserter(team.groups));
    if (team.name.empty()) throw BadInput(position, "this team has no name; fill it in, or remove the row");
    // Data tools may write the id 7 as "7.0".
    if (team.id.ends_with(".0") && parse_integer(team.id.substr(0, team.id.size() - 2)))
        team.id.resize(team.id.size() - 2);
    return team;
}

// Merges rows into teams. The teams are in the order of their first rows.
class TeamMerger {
public:
    TeamMerger(bool is_form, Diagnostics& warnings) : is_form_(is_form), warnings_(warnings) {}

    void add(const TeamRow& row) {
        std::vector<std::size_t>& same_name = by_name_[fold_case(row.name)];
        for (const std::size_t index : same_name) {
            if (is_same_team(teams_[index].front(), row)) return merge(teams_[index], row);
        }
        if (same_name.size() == 100)
            throw BadInput(row.position, "over 100 teams have this name; is the column right?");
        if (!same_name.empty())
            warn(row, fmt::format("the team on line {} is named '{}' too; they stay two teams, since their ids, "
                                  "organizations or addresses differ",
                                  teams_[same_name.front()].front().position.line, row.name));
        same_name.push_back(teams_.size());
        teams_.push_back({row});
    }

    AccountConfigs accounts() const {
        AccountConfigs all;
        std::set<std::string> usernames;
        for (std::size_t i = 0; i < teams_.size(); ++i) {
            const TeamRow& team = teams_[i].front();
            const std::string id = team.id.empty() ? std::to_string(i + 1) : team.id;
            for (const TeamRow& row : teams_[i]) {
                AccountConfig& account = all.emplace_back(team_account(id, team.name, team.organization, row.position));
                account.team.groups = team.groups;
                account.team.seat = team.seat;
                // One coach may fill in a form for several teams.
                const bool is_taken = is_form_ && !usernames.insert(lowercase(row.username)).second;
                if (!row.username.empty() && !is_taken) account.account.username = row.username;
                if (&row != &team) account.account.id.clear();
                account.password = row.password;
            }
        }
        return all;
    }

private:
    using Accounts = std::vector<TeamRow>;  // The accounts of one team. The first describes the team.

    static bool differ(const std::string& a, const std::string& b) {
        return !a.empty() && !b.empty() && fold_case(a) != fold_case(b);
    }

    static bool is_same_team(const TeamRow& team, const TeamRow& row) {
        if (!team.id.empty() && !row.id.empty()) return team.id == row.id;
        return !differ(team.organization, row.organization) && !differ(team.person, row.person);
    }

    void merge(Accounts& accounts, const TeamRow& row) {
        TeamRow& team = accounts.front();
        if (team.id.empty()) team.id = row.id;
        if (team.organization.empty()) team.organization = row.organization;
        if (!row.groups.empty() && (is_form_ || team.groups.empty())) team.groups = row.groups;
        if (!row.seat.empty() && (is_form_ || team.seat.empty())) team.seat = row.seat;
        if (is_form_) team.name = row.name;
        const auto same = std::ranges::find_if(accounts, [&](const TeamRow& team_row) {
            return is_form_ || row.username.empty() || team_row.username.empty() ||
                   lowercase(team_row.username) == lowercase(row.username);
        });
        if (same == accounts.end()) {
            if (accounts.size() == 100) throw BadInput(row.position, "a team may have at most 100 accounts");
            warn(row, fmt::format("'{}' is on line {} too, so {} is another account of that team", row.name,
                                  team.position.line, row.username));
            accounts.push_back(row);
            return;
        }
        if (!is_form_ && !row.password.empty() && !same->password.empty() && row.password != same->password)
            throw BadInput(row.position, fmt::format("'{}' has another password on line {}; keep one of the rows",
                                                     row.name, same->position.line));
        warn(row,
             fmt::format("'{}' is on line {} too, so the two rows give one account", row.name, same->position.line));
        if (!row.username.empty()) same->username = row.username;
        if (!row.password.empty()) same->password = row.password;
    }

    void warn(const TeamRow& row, std::string message) {
        warnings_.push_back({Severity::warning, row.position, std::move(message)});
    }

    bool is_form_;
    Diagnostics& warnings_;
    std::vector<Accounts> teams_;
    std::map<std::string, std::vector<std::size_t>> by_name_;
};

}  // namespace

AccountConfig team_account(const std::string& id, std::string name, std::string organization,
                           const Position& position) {
    if (name.empty()) throw BadInput(position, "this team has no name");
    std::string username = std::ranges::all_of(id, is_digit) ? "team" + id : id;
    return {
        {id, std::move(username), "team", id, true}, {}, {{{}, std::move(name), std::move(organization)}}, position};
}

AccountConfigs read_team_table(const std::string& text, const ChosenColumns& chosen, const fs::path& file,
                               Diagnostics& warnings) {
    const TeamColumns columns = find_team_columns(text, chosen, file);
    const Table rows = parse_table(text, columns.format);
    if (columns.header > 0U)
        warnings.push_back({Severity::warning,
                            {file, rows[*columns.header].line},
                            "this row is taken for the headings, so the lines above it are left out"});
    TeamMerger teams(columns.is_form, warnings);
    for (const TableRow& row : std::span(rows).subspan(columns.header ? *columns.header + 1 : 0)) {
        const bool repeats_headings = columns.header && row.cells == rows[*columns.header].cells;
        if (!repeats_headings) teams.add(read_team_row(row, rows[columns.header.value_or(0)], columns, file));
    }
    return teams.accounts();
}

}  // namespace xorjudge::contest
