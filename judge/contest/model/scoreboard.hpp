// A contest is an append-only log (state.hpp). What one viewer may know of it is a Sheet (visibility.hpp), and standings
// are a pure function of a Sheet:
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
    Span duration{};
    std::optional<Span> freezes_at;  // from the start
    Span penalty = Minutes(20);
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

struct Task {
    std::string id;
    std::string label;
    std::string name;
    std::string color;
    std::string rgb;
    Span time_limit{};
    std::size_t cases = 0;
    std::optional<double> max_score;
    std::string data;  // a name for its content, which each result records

    std::string layout;  // a digest of its groups and their points
    bool is_limit_inferred = false;
    // A digest of all that decides its verdicts, besides the time limit. Version 1 of the log has none.
    std::string content;

    std::string edition() const { return data + "/" + std::to_string(time_limit.count()); }
};

struct Contestant {
    std::string id;
    std::string name;
    std::string organization;
};

using Subtasks = std::map<std::string, double>;

struct Attempt {
    enum class Outcome { pending, solved, penalised, free };

    std::size_t team = 0;
    std::size_t task = 0;
    Span time{};
    Outcome outcome = Outcome::pending;
    double score = 0;
    Subtasks subtasks;   // empty unless the score is their sum
    std::string layout;  // the task's when it was judged; subtasks add up only among attempts with the same one
};

struct Sheet {
    Rules rules;
    Phases phases;
    Time as_of{};
    std::vector<Task> tasks;
    std::vector<Contestant> teams;
    std::vector<Attempt> attempts;  // in the order of arrival
};

// One team on one task, up to its first accepted try under ICPC rules.
struct Tally {
    unsigned judged = 0;
    unsigned tries = 0;  // those judged, less the free ones
    unsigned pending = 0;
    bool solved = false;
    bool is_first = false;  // to solve it, with no earlier try still pending
    double score = 0;       // 1 for a solved task under ICPC rules
    Minutes time{};         // when the score last rose
};

struct Standing {
    std::size_t team = 0;
    std::size_t rank = 0;
    std::vector<Tally> tallies;
    double score = 0;
    Span penalty{};
    Minutes last{};
    std::vector<std::pair<Minutes, double>> gains;
};

// From the top. Teams that tie go by name.
std::vector<Standing> standings_of(const Sheet& sheet);

// With every try from the freeze on made pending, whether or not it has thawed.
Sheet frozen(Sheet sheet);

// The way from the frozen board to the true one: the lowest team with a hidden result shows its first, and moves.
struct Revelation {
    std::size_t task = 0;
    std::size_t from = 0;  // places, from 0
    std::size_t to = 0;
    Standing after;  // its rank is not set
};
std::vector<Revelation> reveal(const Sheet& sheet);

}  // namespace xorjudge::contest
