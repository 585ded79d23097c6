// Finds the separator, the row of headings and the columns of a team list.
#include "contest/config/team_columns.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <tuple>

namespace xorjudge::contest {
namespace {

constexpr std::size_t rows_searched = 10;

enum class Heading : std::uint8_t {
    team_name,
    team,
    name,
    first_name,
    last_name,
    group,
    category,
    seat,
    organization,
    team_id,
    row_id,
    username,
    password,
    personal,
    time
};
using Headings = std::map<Heading, std::vector<std::size_t>>;

// "Team name (no emoji):" becomes "teamname".
std::string heading_key(const std::string& cell) {
    std::string key = lowercase(cell.substr(0, cell.find('(', 1)));
    std::erase_if(key, [](char c) { return std::string_view(" _-.:*?'").find(c) != std::string_view::npos; });
    return key;
}

// A form's headings are whole questions, such as "What is your team's name?".
void add_questions(const TableRow& row, Headings& found) {
    Headings questions;
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
        const std::string key = heading_key(row.cells[i]);
        const auto has = [&](const char* words) {
            return std::ranges::any_of(split_words(words), [&](const auto& word) { return has_substring(key, word); });
        };
        if (has("member captain coach leader contact mate")) continue;
        if (has("team") && has("name")) questions[Heading::team_name].push_back(i);
        if (has("university school institution")) questions[Heading::organization].push_back(i);
    }
    for (const auto& [heading, columns] : questions) {
        if (columns.size() == 1) found.emplace(heading, columns);
    }
}

Headings find_headings(const TableRow& row) {
    using enum Heading;
    static const std::map<Heading, Strings> keys{
        {team_name, split_words("teamname teamnames teamsname nameofteam nameoftheteam")},
        {team, split_words("team teams")},
        {name, split_words("name displayname fullname")},
        {first_name, split_words("firstname givenname")},
        {last_name, split_words("lastname surname familyname")},
        {group, split_words("group groups groupname")},
        {category, split_words("division divisions category site region")},
        {seat, split_words("seat seatno seatnumber table tableno tablenumber desk room location")},
        {organization,
         split_words("organization organisation institution institutionname school university affiliation club")},
        {team_id, split_words("teamid teamnumber teamno")},
        {row_id, split_words("id number no")},
        {username, split_words("username user login account")},
        {password, split_words("password")},
        {personal, split_words("email emailaddress idnumber studentid studentnumber")},
        {time, split_words("timestamp completiontime submittedat submissiondate")}};
    Headings found;
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
        const std::string key = heading_key(row.cells[i]);
        for (const auto& [heading, words] : keys) {
            if (is_one_of(key, words)) found[heading].push_back(i);
        }
    }
    if (found.contains(time)) add_questions(row, found);
    return found;
}

std::optional<std::size_t> column_with_heading(const TableRow& row, const std::string& heading) {
    const auto found = std::ranges::find(row.cells, lowercase(trimmed(heading)), lowercase);
    if (found == row.cells.end()) return std::nullopt;
    return static_cast<std::size_t>(found - row.cells.begin());
}

// One way to split the text into a table.
struct TableCandidate {
    TableFormat format;
    Table rows;  // Only the first few.
    std::optional<std::size_t> header;
    Headings headings;
    bool has_columns = true;
};

// Chooses the separator and the row that give the most known headings.
std::optional<TableCandidate> with_headings(const std::vector<TableCandidate>& candidates,
                                            const ChosenColumns& chosen) {
    std::optional<TableCandidate> best;
    std::tuple<std::size_t, std::size_t, std::size_t> best_quality;
    for (const TableCandidate& candidate : candidates) {
        for (std::size_t i = 0; i < std::min(candidate.rows.size(), rows_searched); ++i) {
            const TableRow& row = candidate.rows[i];
            const Headings headings = find_headings(row);
            const auto named =
                static_cast<std::size_t>(std::ranges::count_if(chosen.name, [&](const std::string& chosen_column) {
                    return !parse_integer(chosen_column) && column_with_heading(row, chosen_column);
                }));
            // Another single word, such as "Club", may well be a team's name.
            const bool has_name = !headings.empty() && headings.begin()->first <= Heading::name;
            if (named == 0 && !has_name && headings.size() < 2 && !headings.contains(Heading::time)) continue;
            const std::size_t filled = row.cells.size() - static_cast<std::size_t>(std::ranges::count(row.cells, ""));
            const std::tuple quality{named, headings.size(), filled};
            const bool is_under_title = best && quality == best_quality && i > 0 && best->header == i - 1 &&
                                        lowercase(best->rows[i - 1].at(0)) == "teams";
            if (quality <= best_quality && !is_under_title) continue;
            best = TableCandidate{candidate.format, candidate.rows, i, headings};
            best_quality = quality;
        }
    }
    return best;
}

// Chooses the separator that most rows have. If there is none, each line is one cell.
TableCandidate without_headings(const std::vector<TableCandidate>& candidates) {
    const auto separated = [](const TableCandidate& candidate) {
        return std::ranges::count_if(candidate.rows, [](const TableRow& row) { return row.width > 1; });
    };
    TableCandidate best = *std::ranges::max_element(candidates, {}, separated);
    if (2 * separated(best) <= std::ssize(best.rows)) best = candidates.front();
    best.has_columns = std::ranges::any_of(best.rows, [](const TableRow& row) { return row.cells.size() > 1; });
    return best;
}

// Decides what each column means, from the headings and from the user's options.
class ColumnChooser {
public:
    ColumnChooser(TableCandidate candidate, const std::string& text, const fs::path& file)
        : candidate_(std::move(candidate)), text_(text), file_(file) {}

    TeamColumns choose(const ChosenColumns& chosen) const {
        using enum Heading;
        TeamColumns columns{.format = candidate_.format, .header = candidate_.header, .is_form = has(time)};
        for (const std::string& chosen_column : chosen.name) columns.name.push_back(find_chosen_column(chosen_column));
        if (columns.name.empty()) columns.name = name_columns();
        columns.width = candidate_.header ? first_row().width : chosen.name.empty() ? 1 : SIZE_MAX;
        columns.organization = chosen.organization.empty()
                                   ? single_column(organization, "organization", "--organization-column")
                                   : find_chosen_column(chosen.organization);
        // A form numbers its answers, and its "Username" is the address of whoever answered.
        columns.id = has(team_id) || columns.is_form ? single_column(team_id, "id") : single_column(row_id, "id");
        columns.username = single_column(username, "username");
        columns.password = single_column(password, "password");
        const auto is_name = [&](std::size_t column) { return std::ranges::count(columns.name, column) > 0; };
        const bool names_teams = std::ranges::any_of(columns_with({team_name, team, group}), is_name);
        const bool names_people = std::ranges::any_of(columns_with({first_name, last_name}), is_name);
        // In a list of people, a column "Group" may be what names the teams.
        columns.groups = columns_with({group, category});
        std::erase_if(columns.groups, is_name);
        columns.seat = columns_with({seat});
        if (names_people) {
            columns.personal = columns_with({personal, username});
        } else if (!names_teams && std::ranges::any_of(columns_with({name}), is_name)) {
            columns.personal = columns_with({personal});
        }
        // In a list of members, each row has a number of its own.
        const bool lists_members = names_teams && (has(name) || has(last_name));
        if (lists_members && !has(team_id)) columns.id.reset();
        return columns;
    }

private:
    const TableRow& first_row() const { return candidate_.rows[candidate_.header.value_or(0)]; }
    bool has(Heading heading) const { return candidate_.headings.contains(heading); }

    std::vector<std::size_t> columns_with(std::initializer_list<Heading> headings) const {
        std::vector<std::size_t> columns;
        for (const Heading heading : headings) {
            if (has(heading)) std::ranges::copy(candidate_.headings.at(heading), std::back_inserter(columns));
        }
        return columns;
    }

    [[noreturn]] void fail(const std::string& message) const {
        Strings cells;
        for (const std::string& cell : first_row().cells) {
            if (cells.size() < 20) cells.push_back("'" + cell.substr(0, 60) + "'");
        }
        throw BadInput({file_, first_row().line}, fmt::format("{}. This row has {}", message, join(cells, ", ")));
    }

    std::optional<std::size_t> single_column(Heading heading, const char* meaning,
                                             const std::string& option = {}) const {
        const std::vector<std::size_t> columns = columns_with({heading});
        if (columns.size() > 1)
            fail(fmt::format("two of these headings could mean the team's {}; {}", meaning,
                             option.empty() ? "rename one" : "choose one with " + option));
        return columns.empty() ? std::nullopt : std::optional(columns.front());
    }

    std::size_t find_chosen_column(const std::string& choice) const {
        if (const auto number = parse_integer(choice)) {
            const auto is_wide = [&](const TableRow& row) { return std::ssize(row.cells) >= *number; };
            if (*number >= 1 && std::ranges::any_of(candidate_.rows, is_wide))
                return static_cast<std::size_t>(*number - 1);
        } else if (const auto column = column_with_heading(first_row(), choice); column && candidate_.header) {
            return *column;
        }
        fail(fmt::format("there is no column '{}'; give its heading, or its number from 1", choice));
    }

    bool has_groups() const {
        const Table rows = parse_table(text_, candidate_.format);
        return std::ranges::any_of(columns_with({Heading::group}), [&](std::size_t column) {
            return std::ranges::any_of(
                rows, [&](const TableRow& row) { return row.line > first_row().line && !row.at(column).empty(); });
        });
    }

    std::vector<std::size_t> name_columns() const {
        using enum Heading;
        if (!candidate_.has_columns) return {0};
        std::vector<std::size_t> columns = has(team_name) ? columns_with({team_name}) : columns_with({team, name});
        if (columns.size() > 1) fail("two of these headings could mean the team's name; choose one with --name-column");
        if (!columns.empty()) return columns;
        columns = columns_with({first_name, last_name});
        if (columns.size() != 2 || !has(first_name) || !has(last_name))
            fail(
                "which column has the teams' names? Give its heading with --name-column, or put the heading 'name' "
                "above it");
        if (!has_groups()) return columns;
        const auto option = [&](std::size_t column) { return "--name-column " + shell_quote(first_row().at(column)); };
        fail(
            fmt::format("which column has the teams' names? For a team for each group, add {}; for one for each "
                        "person, add {} {}",
                        option(columns_with({group}).front()), option(columns[0]), option(columns[1])));
    }

    TableCandidate candidate_;
    const std::string& text_;
    const fs::path& file_;
};

}  // namespace

TeamColumns find_team_columns(const std::string& text, const ChosenColumns& chosen, const fs::path& file) {
    std::vector<TableCandidate> candidates;
    for (const char separator : {'\t', ';', ',', '|'})
        candidates.push_back({{separator}, parse_table(text, {separator}, 2 * rows_searched)});
    TableCandidate candidate = with_headings(candidates, chosen).value_or(without_headings(candidates));
    if (candidate.rows.empty()) throw BadInput({file}, "there are no teams in this file");
    const TableRow& first = candidate.rows.front();
    if (!first.error.empty()) throw BadInput({file, first.line}, first.error);
    return ColumnChooser(std::move(candidate), text, file).choose(chosen);
}

}  // namespace xorjudge::contest
