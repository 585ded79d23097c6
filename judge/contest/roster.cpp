#include "contest/roster.hpp"

#include <csv.h>
#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "base/files.hpp"
#include "base/secrets.hpp"

namespace xorjudge::contest {
namespace {

struct TableRow {
    Words cells;
    int line = 0;

    std::string at(std::size_t column) const { return column < cells.size() ? cells[column] : ""; }
};
using Table = std::vector<TableRow>;

// Without empty rows. ICPC's own files know no quotes.
Table table_in(const std::string& text, char separator, bool has_quotes, const fs::path& file) {
    struct State {
        Table rows;
        TableRow row;
    } state;
    const auto add_cell = [](void* bytes, std::size_t size, void* data) {
        const std::string cell = replace_all({static_cast<const char*>(bytes), size}, "\xC2\xA0", " ");
        static_cast<State*>(data)->row.cells.push_back(cell.find_first_of("\n\t") == std::string::npos
                                                           ? std::string(trimmed(cell))
                                                           : join(split_words(cell), " "));
    };
    const auto add_row = [](int, void* data) {
        State& so_far = *static_cast<State*>(data);
        if (!join(so_far.row.cells, "").empty()) so_far.rows.push_back(std::move(so_far.row));
        so_far.row = {};
    };
    csv_parser parser{};
    csv_init(&parser, 0);
    const std::unique_ptr<csv_parser, void (*)(csv_parser*)> owner(&parser, csv_free);
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    if (!has_quotes) csv_set_quote(&parser, 0);
    int number = 0;
    for (std::string line : split(text, '\n')) {
        ++number;
        if (line.starts_with("```")) line.clear();  // a fence, from a list that was pasted
        if (state.row.line == 0) state.row.line = number;
        if (line.empty() && state.row.line == number) state.row.line = 0;
        line += '\n';
        csv_parse(&parser, line.data(), line.size(), add_cell, add_row, &state);
        if (state.rows.size() > most_accounts + 20)
            throw BadInput({file, number}, "a contest may have at most 10,000 accounts");
    }
    // A quote that is never closed has swallowed the rest.
    const int open_line = state.row.line;
    const std::size_t rows = state.rows.size();
    csv_fini(&parser, add_cell, add_row, &state);
    if (state.rows.size() > rows) state.rows.back() = {{}, open_line};
    return std::move(state.rows);
}

using Columns = std::multimap<std::string, std::size_t>;

Columns columns_named_in(const TableRow& row) {
    const std::map<std::string, std::string> headings{
        {"name", "name team teams teamname teamnames displayname"},
        {"id", "id teamid number teamnumber no"},
        {"username", "username user login account"},
        {"password", "password"},
        {"organization", "organization organisation institution institutionname school university affiliation club"}};
    Columns columns;
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
        std::string heading = lowercase(row.cells[i]);
        std::erase_if(heading, [](char c) { return c == ' ' || c == '_' || c == '-' || c == '.'; });
        for (const auto& [meaning, words] : headings) {
            if (is_among(heading, split_words(words))) columns.emplace(meaning, i);
        }
    }
    return columns;
}

Enrolment team_of(const std::string& id, std::string name, std::string organization, const Position& position) {
    if (name.empty()) throw BadInput(position, "this team has no name");
    std::string username = std::ranges::all_of(id, is_digit) ? "team" + id : id;
    return {
        {id, std::move(username), "team", id, true}, {}, {{{}, std::move(name), std::move(organization)}}, position};
}

struct Layout {
    Table rows;
    std::size_t first = 0;  // after the header
    Columns columns;
};

// The separator and the row that give the most known headings.
Layout layout_of(const std::string& text, const fs::path& file) {
    Layout best;
    for (const char separator : {'\t', ';', ','}) {
        const Table rows = table_in(text, separator, true, file);
        for (std::size_t i = 0; i < std::min<std::size_t>(rows.size(), 10); ++i) {
            Columns columns = columns_named_in(rows[i]);
            const bool is_wider = !best.rows.empty() && columns.size() == best.columns.size() &&
                                  rows[i].cells.size() > best.rows[best.first - 1].cells.size();
            const bool is_under_title = columns.size() == 1 && best.columns.size() == 1 && best.first == i &&
                                        lowercase(best.rows[i - 1].at(0)) == "teams";
            if (columns.contains("name") && (columns.size() > best.columns.size() || is_wider || is_under_title))
                best = {rows, i + 1, std::move(columns)};
        }
    }
    if (!best.rows.empty()) return best;
    const Table rows = table_in(text, '\t', true, file);
    const auto has_columns = [](const TableRow& row) {
        return row.cells.size() > 1 || row.at(0).find_first_of(",;") != std::string::npos;
    };
    if (!rows.empty() && std::ranges::count_if(rows, has_columns) * 2 > std::ssize(rows))
        throw BadInput({file, rows.front().line},
                       "which column has the teams' names? Add a first row of headings: name, and if you like, "
                       "organization, username, password");
    return {rows, 0, {{"name", 0}}};
}

std::vector<Enrolment> read_table(const std::string& text, const fs::path& file) {
    const Layout layout = layout_of(text, file);
    for (const auto& [meaning, column] : layout.columns) {
        if (layout.columns.count(meaning) > 1)
            throw BadInput({file, layout.rows[layout.first - 1].line},
                           fmt::format("two of these headings could mean the team's {}; rename one", meaning));
    }
    const std::size_t width = layout.first > 0 ? layout.rows[layout.first - 1].cells.size() : 1;
    std::vector<Enrolment> teams;
    for (const TableRow& row : std::span(layout.rows).subspan(layout.first)) {
        const Position position{file, row.line};
        if (row.cells.empty()) throw BadInput(position, "a quote here is never closed");
        if (std::any_of(row.cells.begin() + static_cast<std::ptrdiff_t>(std::min(width, row.cells.size())),
                        row.cells.end(), [](const std::string& cell) { return !cell.empty(); }))
            throw BadInput(
                position,
                "this row has more cells than there are headings; put quotes around a name that holds the separator");
        const auto cell = [&](const char* meaning) {
            const auto column = layout.columns.find(meaning);
            return column != layout.columns.end() ? row.at(column->second) : "";
        };
        Enrolment& team = teams.emplace_back(team_of(cell("id").empty() ? std::to_string(teams.size() + 1) : cell("id"),
                                                     cell("name"), cell("organization"), position));
        if (!cell("username").empty()) team.account.username = cell("username");
        team.password = cell("password");
    }
    return teams;
}

std::vector<Enrolment> read_icpc_table(const Table& rows, const fs::path& file) {
    const bool has_accounts = lowercase(rows.front().at(0)) == "accounts";
    std::vector<Enrolment> all;
    for (const TableRow& row : std::span(rows).subspan(1)) {
        const Position position{file, row.line};
        if (row.cells.size() < 4) throw BadInput(position, "this needs at least four fields, with tabs between them");
        if (!has_accounts) {
            all.push_back(team_of(row.at(0), row.at(3), row.at(4), position));
            continue;
        }
        const std::string type = lowercase(row.at(0));
        if (!is_among(type, {"team", "judge", "admin", "analyst", "staff"}))
            throw BadInput(position, "the type must be team, judge, admin, analyst or staff");
        const std::string username = row.at(2);
        const auto number = username.starts_with("team-") ? parse_integer(username.substr(5)) : std::nullopt;
        all.push_back({{{}, username, type, number ? std::to_string(*number) : "", true},
                       row.at(3),
                       {{{}, row.at(1)}},
                       position});
    }
    return all;
}

std::vector<Enrolment> read_clics_list(const fs::path& file) {
    const Yaml list = Yaml::read(file);
    if (!list.items().empty() && list.items().front().find("username") != nullptr) return read_accounts(list);
    std::map<std::string, std::string> organizations;
    if (const fs::path beside = file.parent_path() / "organizations.json"; fs::exists(beside)) {
        const Yaml known = Yaml::read(beside);
        for (const Yaml& one : known.items()) organizations[one.at("id").text()] = one.at("name").text();
    }
    std::vector<Enrolment> teams;
    for (const Yaml& item : list.items()) {
        const Yaml* organization = item.find("organization_id");
        const Yaml* hidden = item.find("hidden");
        teams.push_back(team_of(
            item.at("id").text(), item.at(item.find("display_name") != nullptr ? "display_name" : "name").text(),
            organization != nullptr ? organizations.emplace(organization->text(), organization->text()).first->second
                                    : "",
            item.position()));
        teams.back().team.is_hidden = hidden != nullptr && hidden->flag();
    }
    return teams;
}

std::vector<Enrolment> read_text_list(const fs::path& file) {
    const std::string text = with_plain_lines(read_file(file));
    if (text.starts_with("PK\3\4") || text.find('\0') != std::string::npos)
        throw BadInput({file}, "this is a workbook or UTF-16; save it from the spreadsheet as 'CSV UTF-8'");
    const Table plain = table_in(text, '\t', false, file);
    const bool is_icpc = !plain.empty() && parse_integer(plain.front().at(1)) &&
                         is_among(lowercase(plain.front().at(0)), {"teams", "accounts", "file_version"});
    return is_icpc ? read_icpc_table(plain, file) : read_table(text, file);
}

}  // namespace

std::vector<Enrolment> read_roster(const fs::path& file) {
    if (fs::file_size(file) > mib(16).count) throw BadInput({file}, "a list of teams may have at most 16 MiB");
    std::vector<Enrolment> all = is_among(lowercase(file.extension().string()), {".json", ".yaml", ".yml"})
                                     ? read_clics_list(file)
                                     : read_text_list(file);
    if (all.empty()) throw BadInput({file}, "there are no teams in this file");
    complete_enrolments(all);
    return all;
}

std::vector<Enrolment> numbered_teams(std::size_t count) {
    std::vector<Enrolment> teams;
    for (std::size_t i = 1; i <= count; ++i)
        teams.push_back(team_of(std::to_string(i), fmt::format("Team {}", i), {}, {}));
    return teams;
}

std::vector<Enrolment> ready_to_sign_in(std::vector<Enrolment> enrolments) {
    if (std::ranges::none_of(enrolments, [](const Enrolment& one) { return one.account.role() == Role::jury; }))
        enrolments.insert(enrolments.begin(), Enrolment{{"jury", "jury", "admin", {}, true}});
    for (Enrolment& one : enrolments) {
        if (one.password.empty()) one.password = random_password();
    }
    complete_enrolments(enrolments);
    return enrolments;
}

}  // namespace xorjudge::contest
