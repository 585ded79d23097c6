// A contest's settings, and the phases that it goes through.
#pragma once

#include <optional>

#include "base/text.hpp"
#include "contest/model/times.hpp"

namespace xorjudge::contest {

constexpr Millis max_contest_duration = std::chrono::hours(24 * 366);
// A course has no end, but CLICS needs a duration.
constexpr Millis course_duration = std::chrono::hours(24 * 365 * 50);

struct Ranking;  // See contest/model/ranking/ranking.hpp.
const Ranking& default_ranking();

// How many ranks get each medal.
struct Medals {
    std::size_t gold = 0;
    std::size_t silver = 0;
    std::size_t bronze = 0;
    Strings groups;  // Each of these groups gets its own medals. If there are none, the whole contest gets one set.

    bool operator==(const Medals&) const = default;
};

// A contest's name, schedule and way of ranking. These settings come from contest.yaml, and the jury can change the
// start and the duration.
struct Rules {
    std::string id;
    std::string name;
    std::string formal_name;
    std::string zone;
    std::optional<Time> start;
    Millis duration{};
    std::optional<Millis> freeze_duration;  // How long before the end the scoreboard is planned to freeze.
    // When the scoreboard freezes or froze, measured from the start. This is not a setting: it follows from the plan
    // and from what the jury has done.
    std::optional<Millis> freezes_at;
    Millis penalty = Minutes(20);
    const Ranking* ranking = &default_ranking();  // Never null.
    bool is_virtual = false;                      // Whether a team may start a virtual contest.
    Medals medals;
    Strings guest_groups;  // Their teams are on the scoreboard, but can win only the awards of their groups.
    // These two are for a course.
    bool has_leaderboard = false;         // Students see each other's names and marks.
    bool counts_last_submission = false;  // Otherwise the best one counts.

    bool is_course() const;
    // For messages.
    const char* team_noun() const { return is_course() ? "student" : "team"; }
    const char* jury_noun() const { return is_course() ? "the teacher" : "the jury"; }
};

// When each phase began. A phase that has not begun has no time.
struct Phases {
    std::optional<Time> started;
    std::optional<Time> frozen;
    std::optional<Time> ended;
    std::optional<Time> thawed;
    std::optional<Time> finalized;
    std::size_t course_times_passed = 0;  // How many of a course's opening times and due times have passed.

    bool operator==(const Phases&) const = default;
    bool is_frozen() const { return frozen && !thawed; }
};

}  // namespace xorjudge::contest
