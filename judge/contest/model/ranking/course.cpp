// The rules of a course. Students are ordered by the sum of their marks, which contest/model/course/ works out.
#include "contest/model/ranking/ranking.hpp"

namespace xorjudge::contest {

Ranking course_ranking(Ranking by_best_score) {
    by_best_score.name = "course";
    by_best_score.title = "course";
    by_best_score.is_course = true;
    return by_best_score;
}

}  // namespace xorjudge::contest
