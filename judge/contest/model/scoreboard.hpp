// A contest is an append-only log (state.hpp). What one viewer may know of it is a Sheet (visibility.hpp), and
// standings are a pure function of a Sheet:
//
//   files, jury, teams, judges -> Entry -> History -> Sheet -> standings_of()
//                                                  -> Feed  -> the CLICS API
//
// ICPC rules: times are floored to the minute; only the first accepted try counts, with a penalty for each rejected one
// before it; the order is by problems solved, then penalty, then the minute of the last solve. IOI rules: a problem
// gives the sum of the best score on each subtask. Under both, teams that tie share a rank.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "contest/model/times.hpp"

namespace xorjudge::contest {

struct Rules {
    std::string id;
    std::string name;
    std::string formal_name;
    std::string zone;
    std::optional<Time> start;
    Millis duration{};
    std::optional<Millis> freezes_at;  // from the start
    Millis penalty = Minutes(20);
    bool scoring = false;
    bool is_virtual = false;  // a team may start a clock of its own
};

// When each thing happened, if it has.
struct Phases {
    std::optional<Time> started;
    std::optional<Time> frozen;
    std::optional<Time> ended;
    std::optional<Time> thawed;
    std::optional<Time> finalized;

    bool operator==(const Phases&) const = default;
    bool is_frozen() const { return frozen && !thawed; }
};

struct ContestProblem {
    std::string id;
    std::string label;
    std::string name;
    std::string color;
    std::string rgb;
    Millis time_limit{};
    std::size_t test_case_count = 0;
    std::optional<double> max_score;
    std::string data_digest;  // a name for its content, which each result records

    std::string subtasks_digest;  // a digest of its groups and their points
    bool is_time_limit_inferred = false;
    // A digest of all that decides its verdicts, besides the time limit. Version 1 of the log has none.
    std::string content_digest;

    std::string version() const { return data_digest + "/" + std::to_string(time_limit.count()); }
};

struct Contestant {
    std::string id;
    std::string name;
    std::string organization;
};

using Subtasks = std::map<std::string, double>;

struct Attempt {
    enum class Outcome { pending, solved, penalised, no_penalty };

    std::size_t team = 0;
    std::size_t problem = 0;
    Millis time{};
    Outcome outcome = Outcome::pending;
    double score = 0;
    Subtasks subtasks;  // empty unless the score is their sum
    std::string
        subtasks_digest;  // the task's when it was judged; subtasks add up only among attempts with the same one
};

struct ScoreboardInput {
    Rules rules;
    Phases phases;
    Time as_of{};
    std::vector<ContestProblem> problems;
    std::vector<Contestant> teams;
    std::vector<Attempt> attempts;  // in the order of arrival
};

// One team on one task, up to its first accepted try under ICPC rules.
struct ScoreboardCell {
    unsigned judged = 0;
    unsigned attempts = 0;  // those judged, less the free ones
    unsigned pending = 0;
    bool solved = false;
    bool is_first = false;  // to solve it, with no earlier try still pending
    double score = 0;       // 1 for a solved task under ICPC rules
    Minutes time{};         // when the score last rose
};

struct ScoreboardRow {
    std::size_t team = 0;
    std::size_t rank = 0;
    std::vector<ScoreboardCell> cells;
    double score = 0;
    Millis penalty{};
    Minutes last_improvement{};
    std::vector<std::pair<Minutes, double>> gains;
};

// From the top. Teams that tie go by name.
std::vector<ScoreboardRow> rank_teams(const ScoreboardInput& input);

// With every try from the freeze on made pending, whether or not it has thawed.
ScoreboardInput frozen(ScoreboardInput input);

// The way from the frozen board to the true one: the lowest team with a hidden result shows its first, and moves.
struct ResolverStep {
    std::size_t problem = 0;
    std::size_t from = 0;  // places, from 0
    std::size_t to = 0;
    ScoreboardRow after;  // its rank is not set
};
std::vector<ResolverStep> resolver_steps(const ScoreboardInput& input);

}  // namespace xorjudge::contest
