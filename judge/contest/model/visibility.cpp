#include "contest/model/visibility.hpp"

#include <algorithm>

namespace xorjudge::contest {
namespace {

Attempt::Outcome outcome_of(const Result& result) {
    using enum Attempt::Outcome;
    switch (result.verdict) {
        case Verdict::AC: return result.is_partial ? penalised : solved;
        case Verdict::CE: return free;
        case Verdict::JE: return pending;
        default: return penalised;
    }
}

// Adds the team's row, and those of its submissions that have this footing and that `sight` lets through.
void add_team(Sheet& sheet, const History& history, const Team& team, Footing footing,
              const std::function<Sight(const Submission&)>& sight) {
    sheet.teams.push_back(team);
    for (const std::size_t id : team.submissions) {
        const Submission& submission = history.submission(id);
        const Sight seen = sight(submission);
        if (seen == Sight::nothing || history.footing_of(submission) != footing) continue;
        Attempt& attempt = sheet.attempts.emplace_back(Attempt{
            sheet.teams.size() - 1, static_cast<std::size_t>(history.find_task(submission.task) - history.tasks.data()),
            submission.time - (footing == Footing::official ? *history.rules.start : *team.own_start)});
        if (seen != Sight::verdict || !submission.result) continue;
        attempt.outcome = outcome_of(*submission.result);
        attempt.score = submission.result->score;
        attempt.subtasks = submission.result->subtasks;
        attempt.layout = submission.result->layout;
    }
}

void add_recorded(Sheet& sheet, const Sheet& recorded) {
    for (Attempt attempt : recorded.attempts) {
        const auto task = std::ranges::find(sheet.tasks, recorded.tasks[attempt.task].label, &Task::label);
        if (task == sheet.tasks.end() || attempt.time >= recorded.rules.duration) continue;
        attempt.task = static_cast<std::size_t>(task - sheet.tasks.begin());
        attempt.team += sheet.teams.size();
        sheet.attempts.push_back(std::move(attempt));
    }
    for (const Contestant& team : recorded.teams)
        sheet.teams.push_back({"recorded/" + team.id, team.name, team.organization});
}

}  // namespace

bool is_ranked(const Team& team) {
    return !team.is_hidden && !team.is_guest && !team.is_disqualified;
}

Sight sight_of(const History& history, const Submission& submission, const Viewer& viewer) {
    if (submission.is_ignored || history.find_task(submission.task) == nullptr) return Sight::nothing;
    if (viewer.is_jury() || viewer.team == submission.team) return Sight::verdict;
    if (!is_ranked(history.teams.at(submission.team)) || history.footing_of(submission) != history.ranked_footing() ||
        !history.phases_at(history.latest).started)
        return Sight::nothing;
    const bool is_broken = submission.result && submission.result->verdict == Verdict::JE;
    return is_broken || history.phases_at(submission.time).is_frozen() ? Sight::existence : Sight::verdict;
}

bool sees_tasks(const History& history, const Viewer& viewer, Time now) {
    const Team* team = history.find_team(viewer.team);
    return viewer.is_jury() || history.phases_at(now).started || (team != nullptr && team->own_start);
}

bool is_on_own_clock(const History& history, const Viewer& viewer, Time now) {
    const Team* team = history.find_team(viewer.team);
    return team != nullptr && team->own_start && now < *team->own_start + history.rules.duration;
}

bool sees(const Clarification& clarification, const Viewer& viewer) {
    const std::string& party = clarification.from.empty() ? clarification.to : clarification.from;
    return viewer.is_jury() || party.empty() || party == viewer.team;
}

Sheet sheet_of(const History& history, bool for_jury, Time now) {
    const Viewer viewer = for_jury ? the_jury() : Viewer{};
    Sheet sheet{history.rules, history.phases_at(now), now};
    const bool is_open = sees_tasks(history, viewer, now);
    if (is_open) sheet.tasks = history.tasks;
    for (const auto& [id, team] : history.teams) {
        if (!is_ranked(team)) continue;
        add_team(sheet, history, team, history.ranked_footing(),
                 [&](const Submission& one) { return is_open ? sight_of(history, one, viewer) : Sight::nothing; });
    }
    return sheet;
}

Sheet virtual_sheet(const History& history, const Team& team, const std::optional<Sheet>& recorded, Time now) {
    Sheet sheet{history.rules, {}, now, history.tasks};
    for (const auto& [id, other] : history.teams) {
        if (other.is_disqualified || (other.is_hidden && &other != &team) || (other.is_guest && !other.own_start))
            continue;
        const Viewer viewer{Role::team, {}, other.own_start ? id : ""};
        add_team(sheet, history, other, other.own_start ? Footing::own_clock : Footing::official,
                 [&](const Submission& one) { return sight_of(history, one, viewer); });
    }
    if (recorded) add_recorded(sheet, *recorded);
    const Span elapsed = now - *team.own_start;
    std::erase_if(sheet.attempts, [&](const Attempt& attempt) { return attempt.time > elapsed; });
    sheet.rules.start = sheet.phases.started = team.own_start;
    if (elapsed >= sheet.rules.duration) {
        sheet.phases.ended = *team.own_start + sheet.rules.duration;
        return sheet;
    }
    if (const auto at = sheet.rules.freezes_at; at && elapsed >= *at) sheet.phases.frozen = *team.own_start + *at;
    return frozen(std::move(sheet));
}

}  // namespace xorjudge::contest
