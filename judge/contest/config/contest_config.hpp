// A contest's folder: contest.yaml, problems.yaml and accounts.yaml, as CLICS has them. docs/contest-data.md lists the
// keys.
//
// Limits: 100 problems, 10,000 accounts, 200 bytes a name.
#pragma once

#include "base/yaml.hpp"
#include "contest/model/scoreboard.hpp"
#include "contest/model/state.hpp"

namespace xorjudge::contest {

constexpr std::size_t max_accounts = 10'000;
constexpr std::size_t max_problems = 100;

struct ProblemConfig {
    ContestProblem problem;  // a name or a time limit that it lacks comes from the package
    Position position;
};

struct AccountConfig {
    Account account;
    std::string password;
    Team team;  // if it is a team's
    Position position;
};

// Where contest.yaml gives the settings whose change may be refused.
struct SettingPositions {
    Position start;
    Position duration;
    Position freeze;
    Position penalty;
    Position ranking;
};

struct ContestConfig {
    Rules settings;
    SettingPositions positions;
    std::vector<std::pair<std::string, Position>> languages;  // empty: all that are installed
    unsigned submissions_per_minute = 30;
    std::optional<ScoreboardInput> recorded;
    std::vector<ProblemConfig> problems;
    std::vector<AccountConfig> accounts;
    std::string accounts_digest;
    Diagnostics warnings;  // about what the files hold and the judge does not use
};

// Throws BadInput with every mistake that it finds.
ContestConfig read_contest_config(const fs::path& folder);

// accounts.yaml or accounts.json.
std::vector<AccountConfig> read_accounts(const Yaml& list, Diagnostics& warnings);
// The type as this judge names it. Empty, with a warning, for a type of DOMjudge's that it has no use for.
std::string parse_account_type(const std::string& type, const Position& position, Diagnostics& warnings);

// Fills in the ids and the team's name where they are empty. Throws BadInput for what is malformed or given twice.
void complete_accounts(std::vector<AccountConfig>& account_configs);
// Returns the reason if this cannot be a name or a password.
std::optional<std::string> validate_name(const std::string& name);
bool has_jury_account(const std::vector<AccountConfig>& account_configs);

// What must be logged for the contest to follow its files. What has not changed in them overrides nothing that the jury
// has done. Throws BadInput for a change that comes too late.
Events config_change_events(const ContestState& state, const ContestConfig& config,
                            const std::vector<ContestProblem>& problems, Time now);

// The same for the three YAML files alone, before the packages are read.
Events config_change_events(const ContestState& state, const ContestConfig& config, Time now);

std::string default_label(std::size_t index);  // "A", ..., "Z", "AA"

}  // namespace xorjudge::contest
