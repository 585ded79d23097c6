// The list of rankings.
#include "contest/model/ranking/ranking.hpp"

#include "base/errors.hpp"

namespace xorjudge::contest {

Ranking icpc_ranking();
Ranking ioi_ranking();
Ranking ioi_best_submission_ranking();
Ranking course_ranking(Ranking by_best_score);

namespace {

// The first is the default. Add new ones at the end.
const std::vector<Ranking>& all_rankings() {
    static const std::vector<Ranking> rankings{icpc_ranking(), ioi_ranking(), ioi_best_submission_ranking(),
                                               course_ranking(ioi_best_submission_ranking())};
    return rankings;
}

}  // namespace

const Ranking& default_ranking() {
    return all_rankings().front();
}

bool Rules::is_course() const {
    return ranking->is_course;
}

Strings ranking_names() {
    Strings names;
    for (const Ranking& ranking : all_rankings()) names.push_back(ranking.name);
    return names;
}

const Ranking& find_ranking(std::string_view name) {
    for (const Ranking& ranking : all_rankings()) {
        if (name == ranking.name || name == ranking.clics_type()) return ranking;
    }
    throw UsageError("there is no ranking '" + std::string(name) + "'; " + did_you_mean(name, ranking_names()));
}

std::string scoreboard_type_name(const Ranking& ranking) {
    return &find_ranking(ranking.clics_type()) == &ranking ? ranking.clics_type() : ranking.name;
}

}  // namespace xorjudge::contest
