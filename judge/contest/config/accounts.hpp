// Reads and checks a contest's accounts.
#pragma once

#include "base/yaml.hpp"
#include "contest/model/entities.hpp"

namespace xorjudge::contest {

constexpr std::size_t max_accounts = 10'000;

// An account as a file gives it.
struct AccountConfig {
    Account account;
    std::string password;
    Team team;  // Only for a team's account.
    Position position;
};
using AccountConfigs = std::vector<AccountConfig>;

// Reads accounts.yaml or accounts.json. Throws BadInput.
AccountConfigs read_accounts(const Yaml& list, Diagnostics& warnings);
// Returns this judge's name for the type. For a DOMjudge type that it does not have, it warns and returns nothing.
std::optional<std::string> parse_account_type(const std::string& type, const Position& position, Diagnostics& warnings);

// Fills in the ids and the team names that are empty. Throws BadInput for what is malformed or given twice.
void complete_accounts(AccountConfigs& accounts);
// Returns the reason if this cannot be a name or a password.
std::optional<std::string> validate_name(const std::string& name);
bool has_jury_account(const AccountConfigs& accounts);

}  // namespace xorjudge::contest
