// Reads a contest's contest.yaml, problems.yaml and accounts.yaml, which follow CLICS. docs/organiser/files.md lists
// the keys.
//
// Limits: 100 problems, 10,000 accounts, and 200 bytes for a name.
#pragma once

#include "contest/config/accounts.hpp"
#include "contest/model/scoreboard.hpp"
#include "contest/model/state.hpp"

namespace xorjudge::contest {

constexpr std::size_t max_problems = 100;

struct ProblemConfig {
    ContestProblem problem;  // If it has no name or no time limit, the package gives them.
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

// The contents of the three files.
struct ContestConfig {
    Rules settings;
    SettingPositions positions;
    std::vector<std::pair<std::string, Position>> languages;  // If this is empty, all installed languages are offered.
    unsigned submissions_per_minute = 30;
    std::optional<ScoreboardInput> recorded;
    std::vector<ProblemConfig> problems;
    std::vector<AccountConfig> accounts;
    std::string accounts_digest;
    Diagnostics warnings;  // About what the files contain that the judge does not use.
};

// Throws BadInput with every mistake that it finds.
ContestConfig read_contest_config(const fs::path& folder);

// Returns the events that make the contest follow its files. A value that has not been edited does not override what
// the jury has done. Throws BadInput for a change that is no longer allowed.
Events config_change_events(const ContestState& state, const ContestConfig& config,
                            const std::vector<ContestProblem>& problems, Time now);

// The same for the three YAML files alone, before the packages are read.
Events config_change_events(const ContestState& state, const ContestConfig& config, Time now);

std::string default_label(std::size_t index);  // "A", ..., "Z", "AA"

}  // namespace xorjudge::contest
