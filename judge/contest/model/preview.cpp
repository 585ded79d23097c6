#include "contest/model/preview.hpp"

#include <fmt/core.h>

#include "contest/model/ranking/ranking.hpp"
#include "contest/model/visibility.hpp"

namespace xorjudge::contest {
namespace {

// Returns text such as "2 hours 5 minutes". Seconds are given only for less than an hour.
std::string length_in_words(Millis length) {
    const std::int64_t seconds = std::chrono::round<std::chrono::seconds>(std::chrono::abs(length)).count();
    const std::int64_t minutes = seconds < 3600 ? seconds / 60 : (seconds + 30) / 60;
    Strings parts;
    for (const auto& [count, unit] : {std::pair{minutes / 1440, "day"},
                                      {minutes / 60 % 24, "hour"},
                                      {minutes % 60, "minute"},
                                      {seconds < 3600 ? seconds % 60 : 0, "second"}}) {
        if (count > 0) parts.push_back(pluralize(static_cast<std::size_t>(count), unit));
    }
    return parts.empty() ? "a moment" : join(parts, " ");
}

std::string when_in_words(Time time, Time now, const Rules& rules) {
    if (std::chrono::abs(time - now) < std::chrono::seconds(1)) return "at once";
    const std::string length = length_in_words(time - now);
    return (time < now ? length + " ago" : "in " + length) + ", at " + format_readable_time(time, rules.zone);
}

void add_time_effects(const ContestState& before, const ContestState& after, Time now, Preview& preview) {
    const Rules& old_rules = before.rules;
    const Rules& rules = after.rules;
    const Phases old_phases = before.phases_at(now);
    const Phases phases = after.phases_at(now);
    Strings& effects = preview.effects;
    const auto when = [&](Millis after_start) { return when_in_words(*rules.start + after_start, now, rules); };
    const bool moves_start = rules.start != old_rules.start;
    if (moves_start && !rules.start) effects.emplace_back("The contest has no start time.");
    if (moves_start && rules.start) effects.push_back("The contest starts " + when({}) + ".");
    if (phases.started && !old_phases.started) effects.emplace_back("Everyone will see the problems.");
    const Millis gain = rules.duration - old_rules.duration;
    if (gain != Millis::zero())
        effects.push_back(fmt::format("The contest becomes {} {}, and lasts {}.", length_in_words(gain),
                                      gain > Millis::zero() ? "longer" : "shorter", length_in_words(rules.duration)));
    if (old_phases.ended && !phases.ended) effects.emplace_back("The contest has ended, and this opens it again.");
    if (rules.start && (moves_start || gain != Millis::zero()))
        effects.push_back((*rules.start + rules.duration < now ? "The contest's new end was " : "The contest ends ") +
                          when(rules.duration) + ".");

    preview.freezes_at_once = phases.is_frozen() && !old_phases.is_frozen();
    const bool moves_freeze = moves_start || rules.freezes_at != old_rules.freezes_at;
    if (preview.freezes_at_once) {
        effects.emplace_back("The scoreboard freezes at once, and stays frozen until the jury unfreezes it.");
    } else if (moves_freeze && rules.start && rules.freezes_at && !phases.frozen) {
        effects.push_back("The scoreboard freezes " + when(*rules.freezes_at) + ".");
    } else if (old_rules.freezes_at && !rules.freezes_at && !old_phases.frozen) {
        effects.emplace_back("The scoreboard will not freeze.");
    }
    if (old_phases.is_frozen() && !phases.is_frozen()) effects.emplace_back("Everyone will see every verdict so far.");
}

void add_extra_time_effects(const ContestState& before, const ContestState& after, Time now, Strings& effects) {
    std::size_t ending_later = 0;
    for (const auto& [id, team] : after.teams) {
        const Team* earlier = before.find_team(id);
        if (team.extension > Millis::zero()) ++ending_later;
        if (earlier == nullptr || earlier->extension == team.extension) continue;
        const std::string length = team.extension > Millis::zero() ? length_in_words(team.extension) + " of" : "no";
        effects.push_back(fmt::format("{} has {} extra time.", team.name, length));
        if (const auto end = after.end_for(team))
            effects.push_back("Its contest ends " + when_in_words(*end, now, after.rules) + ".");
    }
    if (ending_later > 0 && after.rules.duration != before.rules.duration)
        effects.push_back(fmt::format("Teams that have extra time after the end: {}.", ending_later));
}

void add_scoring_effects(const ContestState& before, const ContestState& after, Strings& effects) {
    if (after.rules.ranking != before.rules.ranking)
        effects.push_back(fmt::format("Teams are ranked by {} rules.", after.rules.ranking->title));
    if (after.rules.penalty != before.rules.penalty)
        effects.push_back(fmt::format("A rejected submission costs {} minutes.", after.rules.penalty / Minutes(1)));
    for (const ContestProblem& problem : before.problems) {
        if (after.find_problem(problem.id) != nullptr) continue;
        effects.push_back(fmt::format("Problem {} ({}) is removed, and no longer counts.", problem.label, problem.id));
    }
    std::size_t late = 0;
    std::size_t dropped = 0;
    std::size_t counted = 0;
    for (const Submission& submission : before.submissions) {
        const Submission& changed = after.submission(submission.id);
        if (changed.is_late && !submission.is_late) ++late;
        if (after.is_practice(changed) && !before.is_practice(submission)) ++dropped;
        if (before.is_practice(submission) && !after.is_practice(changed)) ++counted;
    }
    if (late > 0)
        effects.push_back(fmt::format(
            "Submissions sent after the end: {}. They do not count unless the jury chooses to count them.", late));
    if (dropped > 0) effects.push_back(fmt::format("Submissions that no longer count: {}.", dropped));
    if (counted > 0) effects.push_back(fmt::format("Submissions that begin to count: {}.", counted));
}

void add_course_effects(const ContestState& before, const ContestState& after, Time now, Strings& effects) {
    const Rules& rules = after.rules;
    if (rules.has_leaderboard != before.rules.has_leaderboard)
        effects.push_back(fmt::format("Students will {}see each other's names and marks.",
                                      rules.has_leaderboard ? "" : "no longer "));
    if (rules.counts_last_submission != before.rules.counts_last_submission)
        effects.push_back(fmt::format("The {} submission counts.", rules.counts_last_submission ? "last" : "best"));
    std::map<std::string, Strings> labels_by_effect;
    for (const ContestProblem& problem : after.problems) {
        const ContestProblem* known = before.find_problem(problem.id);
        const Assignment earlier = known != nullptr ? known->assignment : Assignment{};
        const Assignment& terms = problem.assignment;
        const auto add = [&](const std::string& effect) { labels_by_effect[effect].push_back(problem.label); };
        if (known == nullptr || terms.opens != earlier.opens)
            add("open " + when_in_words(std::max(terms.opens.value_or(now), now), now, rules));
        if (terms.due != earlier.due) add(terms.due ? "due " + when_in_words(*terms.due, now, rules) : "no due time");
        if (terms.late_penalty != earlier.late_penalty && terms.due)
            add("late penalty " + classroom::format_late_penalty(terms.late_penalty));
        if (terms.points != earlier.points)
            add(terms.points ? fmt::format("{} points", *terms.points) : "its own points");
        if (terms.set != earlier.set) add(terms.set.empty() ? "in no set" : "in " + terms.set);
        if (terms.offers_hints != earlier.offers_hints) add(terms.offers_hints ? "hints" : "no hints");
        if (terms.offers_editorial != earlier.offers_editorial)
            add(terms.offers_editorial ? "editorial" : "no editorial");
    }
    for (const auto& [effect, labels] : labels_by_effect)
        effects.push_back(fmt::format("{}: {}.", join(labels, ", "), effect));
}

std::vector<RankChange> rank_changes_between(const ContestState& state, const ScoreboardInput& before,
                                             const ScoreboardInput& after) {
    std::map<std::string, ScoreboardRow> earlier;
    for (ScoreboardRow& row : rank_teams(before)) earlier[before.teams[row.team].id] = std::move(row);
    std::vector<RankChange> team_changes;
    for (const ScoreboardRow& row : rank_teams(after)) {
        const TeamInfo& team = after.teams[row.team];
        const auto found = earlier.find(team.id);
        if (found == earlier.end()) continue;
        const ScoreboardRow& old_row = found->second;
        // In a course only the marks matter.
        if ((old_row.rank != row.rank && !state.rules.is_course()) || old_row.score != row.score ||
            old_row.penalty != row.penalty)
            team_changes.push_back({distinct_name(state, team), old_row, row});
    }
    return team_changes;
}

}  // namespace

Preview preview_events(const ContestState& state, const Events& events, Time now) {
    const ContestState changed = state.after(events, now);
    Preview preview{.rank_changes = rank_changes_between(changed, scoreboard_input(state, true, now),
                                                         scoreboard_input(changed, true, now))};
    add_time_effects(state, changed, now, preview);
    add_extra_time_effects(state, changed, now, preview.effects);
    add_scoring_effects(state, changed, preview.effects);
    if (state.rules.is_course()) add_course_effects(state, changed, now, preview.effects);
    return preview;
}

}  // namespace xorjudge::contest
