// Reads the lists of teams that `judge contest new --teams` takes. A file may have 16 MiB.
#pragma once

#include "contest/config/accounts.hpp"
#include "contest/config/team_columns.hpp"

namespace xorjudge::contest {

struct RosterOptions {
    ChosenColumns columns;
    std::string encoding;  // If this is empty, the file is UTF-8 or what Excel on Windows writes.
};

// The file is a table from a spreadsheet, one name on each line, or ICPC's teams.tsv, accounts.tsv, teams.json,
// accounts.json or accounts.yaml. Throws BadInput.
std::vector<AccountConfig> read_roster(const fs::path& file, const RosterOptions& options, Diagnostics& warnings);

// Several accounts may share a team.
std::size_t count_teams(const std::vector<AccountConfig>& account_configs);

std::vector<AccountConfig> numbered_teams(std::size_t count);

// Gives a password to each account that has none, and adds an account for the jury if there is none.
std::vector<AccountConfig> with_passwords_and_jury(std::vector<AccountConfig> account_configs);

}  // namespace xorjudge::contest
