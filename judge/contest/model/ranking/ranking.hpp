// The rules by which a contest scores and orders its teams. To add a ranking, write a file like icpc.cpp, and list it
// in ranking.cpp.
#pragma once

#include <functional>

#include "base/text.hpp"
#include "contest/model/scoreboard.hpp"

namespace xorjudge::contest {

// Is called for each judged attempt, in the order of time, and returns what the attempt makes its cell worth. The cell
// keeps the highest of these scores. A scorer may remember the earlier attempts.
using AttemptScorer = std::function<double(const Attempt&)>;

// The team with the smaller key is ranked higher, and teams with equal keys share a rank.
struct SortKey {
    double negated_score = 0;
    Millis penalty{};
    Minutes tie_breaker{};

    auto operator<=>(const SortKey&) const = default;
};

// A ranking is a constant that lives as long as the program, so any thread may use it, and its address identifies it.
struct Ranking {
    std::string name;   // As in `--rules icpc`. Logs store it, so it must never change.
    std::string title;  // As in "ICPC rules".
    // Whether teams are shown points. The CLICS scoreboard type is then "score", and otherwise "pass-fail".
    bool shows_scores = false;
    bool adds_best_subtasks = false;  // The subtasks of a team's submissions add up. The event feed then lists them.
    bool freezes_by_default = false;
    bool stops_at_first_solve = false;  // Attempts on a problem that the team has solved are not counted.
    bool is_course = false;  // There is no start and no end. Each problem has its own times, and results are private.

    AttemptScorer (*make_scorer)(const ScoreboardInput&) = nullptr;
    Millis (*penalty)(const ScoreboardCell&, const Rules&) = nullptr;  // For a cell whose score is not 0.
    SortKey (*sort_key)(const ScoreboardRow&) = nullptr;

    // For the terminal and the CSV file.
    Strings total_headings;
    Strings (*totals)(const ScoreboardRow&) = nullptr;
    std::string (*cell_text)(const ScoreboardCell&) = nullptr;  // For a cell that has attempts.
    std::string legend;                                         // Explains cell_text, if that is needed.
    std::string csv_heading;
    std::string (*csv_value)(const ScoreboardCell&) = nullptr;

    const char* clics_type() const { return shows_scores ? "score" : "pass-fail"; }
};

Strings ranking_names();
// Takes a ranking's name or a CLICS scoreboard type, which means the first ranking of that type. Throws UsageError.
const Ranking& find_ranking(std::string_view name);
// What contest.yaml calls the ranking: its CLICS scoreboard type if that identifies it, and otherwise its name.
std::string scoreboard_type_name(const Ranking& ranking);

}  // namespace xorjudge::contest
