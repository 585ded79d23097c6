// Reads a contest's contest.yaml, problems.yaml and accounts.yaml, which follow CLICS. docs/organiser/files.md lists
// the keys.
//
// Limits: 100 problems, or 500 in a course, 10,000 accounts, and 200 bytes for a name.
#pragma once

#include "contest/config/accounts.hpp"
#include "contest/model/scoreboard.hpp"
#include "contest/model/state.hpp"
#include "problem/overrides.hpp"

namespace xorjudge::contest {

constexpr std::size_t max_problems = 100;
constexpr std::size_t max_course_problems = 500;

struct ProblemConfig {
    ContestProblem problem;  // If it has no name or no time limit, the package gives them.
    Position position;
    ProblemOverrides overrides;  // If this has a time limit, it is that of `problem`.
};

// The extra time that the contest's files give to a language.
struct ExtraTimeConfig {
    std::string language;  // Its id or an alias.
    Position position;
    ExtraTime extra_time;
    bool may_be_unknown = false;  // It is from another system's list of all its languages.
};

// How much a team is told about a submission, besides its verdict, its score and the compiler's messages.
enum class FeedbackLevel {
    verdict,        // Nothing.
    samples,        // What happened on the samples, and on the test cases that the package shares.
    first_failure,  // Also the number of the first secret test case that failed.
    all_tests,      // Also the verdict, time and memory of every test case. All of them are run.
};
constexpr std::array<std::string_view, 4> feedback_level_names{"verdict", "samples", "first-failure", "all-tests"};

// The contents of the three files.
struct ContestConfig {
    Rules settings;
    std::map<std::string, Position> positions;                // Where contest.yaml gives each setting, by its key.
    std::vector<std::pair<std::string, Position>> languages;  // If this is empty, all installed languages are offered.
    std::vector<ExtraTimeConfig> extra_times;                 // A later entry for a language replaces an earlier one.
    unsigned submissions_per_minute = 30;
    std::optional<std::size_t> max_submissions;  // For one team and one problem.
    FeedbackLevel feedback = FeedbackLevel::samples;
    bool allows_printing = false;
    bool offers_explanations = true;  // To teams. The jury may always ask for one.
    std::optional<ScoreboardInput> recorded;
    std::vector<Assignment> sets;  // Only a course has these.
    std::vector<ProblemConfig> problems;
    AccountConfigs accounts;
    std::string accounts_digest;
    Diagnostics warnings;  // About what the files contain that the judge does not use.
};

// Throws BadInput with every mistake that it finds.
ContestConfig read_contest_config(const fs::path& folder);
// The part of that which reads contest.yaml, in settings_reader.cpp. Each setting is read separately, so that one
// mistake does not hide the next. `lists_problems` says that the problems come from this file's key `problems`.
void read_contest_settings(const Yaml& file, bool lists_problems, ContestConfig& config, Diagnostics& errors);
// The part that reads `languages`, `language_time` and DOMjudge's languages.json, in language_settings.cpp.
void read_language_settings(const Yaml& file, ContestConfig& config, Diagnostics& errors);

// Returns the events that make the contest follow its files. A value that has not been edited does not override what
// the jury has done. Throws BadInput for a change that is no longer allowed.
Events config_change_events(const ContestState& state, const ContestConfig& config,
                            const std::vector<ContestProblem>& problems, Time now);

// The same for the three YAML files alone, before the packages are read.
Events config_change_events(const ContestState& state, const ContestConfig& config, Time now);

// Throws UsageError if a course's files have edits to its rules that no server has loaded yet. Marks or an export from
// the log alone would then not be what the teacher expects.
void require_loaded_course(const ContestState& state, const ContestConfig& config);

std::string default_label(std::size_t index);  // "A", ..., "Z", "AA"

}  // namespace xorjudge::contest
