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
AccountConfigs read_roster(const fs::path& file, const RosterOptions& options, Diagnostics& warnings);

// ---- The parts of read_roster() that are in team_table.cpp

// Makes an account for a team whose list gives none. Throws BadInput if the name is empty.
AccountConfig team_account(const std::string& id, std::string name, std::string organization, const Position& position);
// Each row that is merged with another or left out gets a warning.
AccountConfigs read_team_table(const std::string& text, const ChosenColumns& chosen, const fs::path& file,
                               Diagnostics& warnings);

// ---- For a new contest

// Several accounts may share a team.
std::size_t count_teams(const AccountConfigs& accounts);

AccountConfigs numbered_teams(std::size_t count);

// Gives a password to each account that has none, and adds an account for the jury if there is none.
AccountConfigs with_passwords_and_jury(AccountConfigs accounts);

}  // namespace xorjudge::contest
