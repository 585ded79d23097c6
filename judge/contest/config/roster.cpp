#include "contest/config/roster.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "base/files.hpp"
#include "base/secrets.hpp"
#include "base/table_encoding.hpp"
#include "contest/config/scaffold.hpp"
#include "contest/config/yaml_keys.hpp"

namespace xorjudge::contest {
namespace {

// The number in a username such as team-022 or team22b.
std::optional<std::int64_t> number_in_username(const std::string& username) {
    const std::size_t start = username.find_first_of("0123456789");
    if (start == std::string::npos) return std::nullopt;
    return parse_integer(username.substr(start, username.find_last_of("0123456789") + 1 - start));
}

using NamesById = std::map<std::string, std::string>;

// Something that has no name is called by its id.
std::string name_for(const NamesById& names, const std::string& id) {
    return names.contains(id) ? names.at(id) : id;
}

// Reads a CLICS list, such as organizations.json, if it exists.
NamesById read_clics_names(const fs::path& file) {
    NamesById names;
    if (!fs::exists(file)) return names;
    const Yaml list = Yaml::read(file);
    for (const Yaml& item : list.items()) names[item.at("id").text()] = item.at("name").text();
    return names;
}

// Reads ICPC's groups.tsv, if it exists.
NamesById read_icpc_groups(const fs::path& file) {
    NamesById names;
    if (!fs::exists(file)) return names;
    for (const TableRow& row : parse_table(read_file(file), {.separator = '\t', .has_quotes = false}))
        names[row.at(0)] = row.at(1);
    return names;
}

AccountConfigs read_icpc_table(const Table& rows, const fs::path& file, Diagnostics& warnings) {
    const bool has_accounts = lowercase(rows.front().at(0)) == "accounts";
    const NamesById groups = read_icpc_groups(file.parent_path() / "groups.tsv");
    AccountConfigs all;
    std::map<std::pair<std::int64_t, std::string>, std::string> teams;  // Their ids, by number and name.
    for (const TableRow& row : std::span(rows).subspan(1)) {
        const Position position{file, row.line};
        if (!row.error.empty()) throw BadInput(position, row.error);
        if (row.width < 4) throw BadInput(position, "this needs at least four fields, with tabs between them");
        if (!has_accounts) {
            all.push_back(team_account(row.at(0), row.at(3), row.at(4), position));
            if (groups.contains(row.at(2))) all.back().team.groups = {groups.at(row.at(2))};
            continue;
        }
        const auto type = parse_account_type(row.at(0), position, warnings);
        if (!type) continue;
        const std::string username = row.at(2);
        std::string team;
        if (const auto number = number_in_username(username); number && type == "team") {
            const bool is_icpc_username = username.starts_with("team-") && parse_integer(username.substr(5));
            const std::string id = is_icpc_username ? std::to_string(*number) : to_clics_id(username);
            team = teams.emplace(std::pair{*number, row.at(1)}, id).first->second;
        }
        all.push_back({{{}, username, *type, team, true}, row.at(3), {{{}, row.at(1)}}, position});
    }
    return all;
}

AccountConfigs read_clics_list(const fs::path& file, Diagnostics& warnings) {
    const Yaml list = Yaml::read(file);
    if (!list.items().empty() && list.items().front().find("username") != nullptr) return read_accounts(list, warnings);
    const NamesById organizations = read_clics_names(file.parent_path() / "organizations.json");
    const NamesById groups = read_clics_names(file.parent_path() / "groups.json");
    AccountConfigs teams;
    for (const Yaml& item : list.items()) {
        const std::string id = text_or(item, "organization_id");
        const std::string name = item.at(item.find("display_name") != nullptr ? "display_name" : "name").text();
        const std::string organization = name_for(organizations, id);
        teams.push_back(team_account(item.at("id").text(), name, organization, item.position()));
        if (const Yaml* ids = item.find("group_ids")) {
            for (const Yaml& group : ids->one_or_more())
                teams.back().team.groups.push_back(name_for(groups, group.text()));
        }
        if (const Yaml* location = item.find("location"); location != nullptr && location->is_map())
            teams.back().team.seat = text_or(*location, "description");
        const Yaml* hidden = item.find("hidden");
        teams.back().team.is_hidden = hidden != nullptr && hidden->boolean();
    }
    return teams;
}

void warn_of_code_page(const AccountConfigs& teams, Diagnostics& warnings) {
    for (const AccountConfig& account : teams) {
        for (const std::string& text : {account.team.name, account.team.organization, account.account.username}) {
            const auto warning = code_page_warning(text, account.position);
            if (!warning) continue;
            warnings.push_back(*warning);
            return;
        }
    }
}

AccountConfigs read_text_list(const fs::path& file, const RosterOptions& options, Diagnostics& warnings) {
    const auto [text, is_code_page_guessed] = decode_table(read_file(file), file, options.encoding);
    const TableFormat icpc_format{.separator = '\t', .has_quotes = false};
    const Table start = parse_table(text, icpc_format, 1);
    const bool is_icpc = !start.empty() && parse_integer(start.front().at(1)) &&
                         is_one_of(lowercase(start.front().at(0)), {"teams", "accounts", "file_version"});
    AccountConfigs teams = is_icpc ? read_icpc_table(parse_table(text, icpc_format), file, warnings)
                                   : read_team_table(text, options.columns, file, warnings);
    if (is_code_page_guessed) warn_of_code_page(teams, warnings);
    return teams;
}

}  // namespace

AccountConfigs read_roster(const fs::path& file, const RosterOptions& options, Diagnostics& warnings) {
    if (fs::file_size(file) > mib(16).count) throw BadInput({file}, "a list of teams may have at most 16 MiB");
    AccountConfigs all = is_one_of(lowercase(file.extension().string()), {".json", ".yaml", ".yml"})
                             ? read_clics_list(file, warnings)
                             : read_text_list(file, options, warnings);
    if (all.empty()) throw BadInput({file}, "there are no teams in this file");
    complete_accounts(all);
    return all;
}

std::size_t count_teams(const AccountConfigs& accounts) {
    std::set<std::string> teams;
    for (const AccountConfig& account : accounts) teams.insert(account.account.team);
    teams.erase("");
    return teams.size();
}

AccountConfigs numbered_teams(std::size_t count) {
    AccountConfigs teams;
    for (std::size_t i = 1; i <= count; ++i)
        teams.push_back(team_account(std::to_string(i), fmt::format("Team {}", i), {}, {}));
    return teams;
}

AccountConfigs with_passwords_and_jury(AccountConfigs accounts) {
    if (!has_jury_account(accounts))
        accounts.insert(accounts.begin(), AccountConfig{{"jury", "jury", "admin", {}, true}});
    for (AccountConfig& listed : accounts) {
        if (listed.password.empty()) listed.password = random_password();
    }
    complete_accounts(accounts);
    return accounts;
}

}  // namespace xorjudge::contest
