// Turns a table into teams. Rows that name the same team are merged.
#pragma once

#include "contest/config/accounts.hpp"
#include "contest/config/team_columns.hpp"

namespace xorjudge::contest {

// Makes an account for a team whose list gives none. Throws BadInput if the name is empty.
AccountConfig team_account(const std::string& id, std::string name, std::string organization, const Position& position);

// Throws BadInput. Each row that is merged with another or left out gets a warning.
std::vector<AccountConfig> read_team_table(const std::string& text, const ChosenColumns& chosen, const fs::path& file,
                                           Diagnostics& warnings);

}  // namespace xorjudge::contest
