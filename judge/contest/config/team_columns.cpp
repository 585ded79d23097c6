#include "contest/config/team_columns.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "base/yaml.hpp"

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
            return std::ranges::any_of(split_words(words),
                                       [&](const std::string& word) { return key.find(word) != std::string::npos; });
        };
        if (has("member captain coach leader contact mate")) continue;
        if (has("team") && has("name")) questions[Heading::team_name].push_back(i);
        if (has("university school institution")) questions[Heading::organization].push_back(i);
    }
    for (const auto& [heading, columns] : questions) {
        if (columns.size() == 1) found.emplace(heading, columns);
    }
}

Headings headings_in(const TableRow& row) {
    using enum Heading;
    static const std::map<Heading, Words> keys{
        {team_name, split_words("teamname teamnames teamsname nameofteam nameoftheteam")},
        {team, split_words("team teams")},
        {name, split_words("name displayname fullname")},
        {first_name, split_words("firstname givenname")},
        {last_name, split_words("lastname surname familyname")},
        {group, split_words("group groups groupname")},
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
            if (is_among(key, words)) found[heading].push_back(i);
        }
    }
    if (found.contains(time)) add_questions(row, found);
    return found;
}

std::optional<std::size_t> column_headed(const TableRow& row, const std::string& heading) {
    const auto found = std::ranges::find(row.cells, lowercase(trimmed(heading)), lowercase);
    if (found == row.cells.end()) return std::nullopt;
    return static_cast<std::size_t>(found - row.cells.begin());
}

std::size_t filled_cells(const TableRow& row) {
    return row.cells.size() - static_cast<std::size_t>(std::ranges::count(row.cells, ""));
}

// One way to read the text.
struct Candidate {
    TableFormat format;
    Table rows;  // the first few
    std::optional<std::size_t> header;
    Headings headings;
    bool has_columns = true;
};

std::vector<Candidate> readings_of(const std::string& text) {
    std::vector<Candidate> readings;
    for (const char separator : {'\t', ';', ',', '|'})
        readings.push_back({{separator}, table_in(text, {separator}, 2 * rows_searched)});
    return readings;
}

// The separator and the row that give the most known headings.
std::optional<Candidate> with_headings(const std::vector<Candidate>& readings, const ChosenColumns& chosen) {
    std::optional<Candidate> best;
    std::tuple<std::size_t, std::size_t, std::size_t> best_merit;
    for (const Candidate& reading : readings) {
        for (std::size_t i = 0; i < std::min(reading.rows.size(), rows_searched); ++i) {
            const TableRow& row = reading.rows[i];
            const Headings headings = headings_in(row);
            const auto named = static_cast<std::size_t>(std::ranges::count_if(
                chosen.name, [&](const std::string& one) { return !parse_integer(one) && column_headed(row, one); }));
            // Another single word, such as "Club", may well be a team's name.
            const bool has_name = !headings.empty() && headings.begin()->first <= Heading::name;
            if (named == 0 && !has_name && headings.size() < 2 && !headings.contains(Heading::time)) continue;
            const std::tuple merit{named, headings.size(), filled_cells(row)};
            const bool is_under_title = best && merit == best_merit && i > 0 && best->header == i - 1 &&
                                        lowercase(best->rows[i - 1].at(0)) == "teams";
            if (merit <= best_merit && !is_under_title) continue;
            best = Candidate{reading.format, reading.rows, i, headings};
            best_merit = merit;
        }
    }
    return best;
}

// The separator that most rows have. If there is none, each line is one cell.
Candidate without_headings(const std::vector<Candidate>& readings) {
    const auto separated = [](const Candidate& reading) {
        return std::ranges::count_if(reading.rows, [](const TableRow& row) { return row.width > 1; });
    };
    Candidate best = *std::ranges::max_element(readings, {}, separated);
    if (2 * separated(best) <= std::ssize(best.rows)) best = readings.front();
    best.has_columns = std::ranges::any_of(best.rows, [](const TableRow& row) { return row.cells.size() > 1; });
    return best;
}

class ColumnChooser {
public:
    ColumnChooser(Candidate reading, const std::string& text, const fs::path& file)
        : reading_(std::move(reading)), text_(text), file_(file) {}

    TeamColumns choose(const ChosenColumns& chosen) const {
        using enum Heading;
        TeamColumns columns{.format = reading_.format, .header = reading_.header, .is_form = has(time)};
        for (const std::string& one : chosen.name) columns.name.push_back(column_called(one));
        if (columns.name.empty()) columns.name = name_columns();
        columns.width = reading_.header ? first_row().width : chosen.name.empty() ? 1 : SIZE_MAX;
        columns.organization = chosen.organization.empty() ? only(organization, "organization", "--organization-column")
                                                           : column_called(chosen.organization);
        // A form numbers its answers, and its "Username" is the address of whoever answered.
        columns.id = has(team_id) || columns.is_form ? only(team_id, "id") : only(row_id, "id");
        columns.username = only(username, "username");
        columns.password = only(password, "password");
        const auto is_name = [&](std::size_t column) { return std::ranges::count(columns.name, column) > 0; };
        const bool names_teams = std::ranges::any_of(all({team_name, team, group}), is_name);
        const bool names_people = std::ranges::any_of(all({first_name, last_name}), is_name);
        if (names_people) {
            columns.personal = all({personal, username});
        } else if (!names_teams && std::ranges::any_of(all({name}), is_name)) {
            columns.personal = all({personal});
        }
        // In a list of members, each row has a number of its own.
        const bool lists_members = names_teams && (has(name) || has(last_name));
        if (lists_members && !has(team_id)) columns.id.reset();
        return columns;
    }

private:
    const TableRow& first_row() const { return reading_.rows[reading_.header.value_or(0)]; }
    bool has(Heading heading) const { return reading_.headings.contains(heading); }

    std::vector<std::size_t> all(std::initializer_list<Heading> headings) const {
        std::vector<std::size_t> columns;
        for (const Heading heading : headings) {
            if (has(heading)) std::ranges::copy(reading_.headings.at(heading), std::back_inserter(columns));
        }
        return columns;
    }

    [[noreturn]] void fail(const std::string& message) const {
        Words cells;
        for (const std::string& cell : first_row().cells) {
            if (cells.size() < 20) cells.push_back("'" + cell.substr(0, 60) + "'");
        }
        throw BadInput({file_, first_row().line}, fmt::format("{}. This row has {}", message, join(cells, ", ")));
    }

    std::optional<std::size_t> only(Heading heading, const char* meaning, const std::string& option = {}) const {
        const std::vector<std::size_t> columns = all({heading});
        if (columns.size() > 1)
            fail(fmt::format("two of these headings could mean the team's {}; {}", meaning,
                             option.empty() ? "rename one" : "choose one with " + option));
        return columns.empty() ? std::nullopt : std::optional(columns.front());
    }

    std::size_t column_called(const std::string& choice) const {
        if (const auto number = parse_integer(choice)) {
            const auto is_wide = [&](const TableRow& row) { return std::ssize(row.cells) >= *number; };
            if (*number >= 1 && std::ranges::any_of(reading_.rows, is_wide))
                return static_cast<std::size_t>(*number - 1);
        } else if (const auto column = column_headed(first_row(), choice); column && reading_.header) {
            return *column;
        }
        fail(fmt::format("there is no column '{}'; give its heading, or its number from 1", choice));
    }

    bool has_groups() const {
        const Table rows = table_in(text_, reading_.format);
        return std::ranges::any_of(all({Heading::group}), [&](std::size_t column) {
            return std::ranges::any_of(
                rows, [&](const TableRow& row) { return row.line > first_row().line && !row.at(column).empty(); });
        });
    }

    std::vector<std::size_t> name_columns() const {
        using enum Heading;
        if (!reading_.has_columns) return {0};
        std::vector<std::size_t> columns = has(team_name) ? all({team_name}) : all({team, name});
        if (columns.size() > 1) fail("two of these headings could mean the team's name; choose one with --name-column");
        if (!columns.empty()) return columns;
        columns = all({first_name, last_name});
        if (columns.size() != 2 || !has(first_name) || !has(last_name))
            fail(
                "which column has the teams' names? Give its heading with --name-column, or put the heading 'name' "
                "above it");
        if (!has_groups()) return columns;
        const auto option = [&](std::size_t column) { return "--name-column " + shell_word(first_row().at(column)); };
        fail(
            fmt::format("which column has the teams' names? For a team for each group, add {}; for one for each "
                        "person, add {} {}",
                        option(all({group}).front()), option(columns[0]), option(columns[1])));
    }

    Candidate reading_;
    const std::string& text_;
    const fs::path& file_;
};

}  // namespace

TeamColumns find_team_columns(const std::string& text, const ChosenColumns& chosen, const fs::path& file) {
    const std::vector<Candidate> readings = readings_of(text);
    Candidate reading = with_headings(readings, chosen).value_or(without_headings(readings));
    if (reading.rows.empty()) throw BadInput({file}, "there are no teams in this file");
    const TableRow& first = reading.rows.front();
    if (!first.mistake.empty()) throw BadInput({file, first.line}, first.mistake);
    return ColumnChooser(std::move(reading), text, file).choose(chosen);
}

}  // namespace xorjudge::contest
