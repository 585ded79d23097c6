// Lists of teams, as coaches have them. A file may have 16 MiB.
#pragma once

#include "contest/config/contest_config.hpp"
#include "contest/config/team_columns.hpp"

namespace xorjudge::contest {

struct RosterOptions {
    ChosenColumns columns;
    std::string encoding;  // empty: UTF-8, or what Excel on Windows writes
};

// A table from a spreadsheet, a name a line, or ICPC's teams.tsv, accounts.tsv, teams.json, accounts.json or
// accounts.yaml. Throws BadInput.
std::vector<AccountConfig> read_roster(const fs::path& file, const RosterOptions& options, Diagnostics& warnings);

// Several accounts may share a team.
std::size_t count_teams(const std::vector<AccountConfig>& account_configs);

std::vector<AccountConfig> numbered_teams(std::size_t count);

// Gives each a password that lacks one, and adds an account for the jury unless there is one.
std::vector<AccountConfig> with_passwords_and_jury(std::vector<AccountConfig> account_configs);

}  // namespace xorjudge::contest
