// Questions about a contest's state. apply_event.cpp has the code that changes the state.
#include "contest/model/state.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace xorjudge::contest {
namespace {

// The items are sorted by id. Returns null if none has this id.
const auto* find_by_id(const auto& items, std::size_t id) {
    const auto found = std::ranges::lower_bound(items, id, {}, [](const auto& item) { return item.id; });
    return found != items.end() && found->id == id ? &*found : nullptr;
}

const auto& required(const auto* found, std::size_t id) {
    if (found == nullptr) throw std::out_of_range("the contest's log has nothing with the id " + std::to_string(id));
    return *found;
}

std::size_t parse_id(std::string_view text) {
    return static_cast<std::size_t>(parse_integer(text).value_or(0));
}

}  // namespace

Phases ContestState::phases_at(Time now) const {
    const auto if_reached = [&](std::optional<Millis> offset) -> std::optional<Time> {
        if (!rules.start || !offset || now < *rules.start + *offset) return std::nullopt;
        return *rules.start + *offset;
    };
    // A contest with no shared start ends, and becomes public, when the jury finalizes it.
    if (!rules.start && finalized_ && now >= *finalized_)
        return {.started = created_at, .ended = finalized_, .finalized = finalized_};
    const auto passed = std::ranges::upper_bound(course_times_, now) - course_times_.begin();
    return {.started = if_reached(Millis::zero()),
            .frozen = if_reached(rules.freezes_at),
            .ended = if_reached(rules.duration),
            .thawed = thawed_,
            .finalized = finalized_,
            .course_times_passed = static_cast<std::size_t>(passed)};
}

bool ContestState::has_begun(Time now) const {
    const auto is_virtual = [](const auto& id_and_team) { return id_and_team.second.virtual_start.has_value(); };
    return phases_at(now).started || !submissions.empty() || std::ranges::any_of(teams, is_virtual);
}

const Team* ContestState::find_team(const std::string& id) const {
    const auto found = teams.find(id);
    return found != teams.end() ? &found->second : nullptr;
}

const ContestProblem* ContestState::find_problem(const std::string& id) const {
    const auto found = std::ranges::find(problems, id, &ContestProblem::id);
    return found != problems.end() ? &*found : nullptr;
}

const Submission* ContestState::find_submission(std::string_view id) const {
    return submissions.find(parse_id(id));
}

const Clarification* ContestState::find_clarification(std::string_view id) const {
    return find_by_id(clarifications, parse_id(id));
}

const Submission& ContestState::submission(std::size_t id) const {
    return required(submissions.find(id), id);
}

const Clarification& ContestState::clarification(std::size_t id) const {
    return required(find_by_id(clarifications, id), id);
}

ExtraTime ContestState::extra_time(const std::string& language) const {
    const auto found = std::ranges::find(languages, language, &ContestLanguage::id);
    return found != languages.end() ? found->extra_time : ExtraTime{};
}

std::size_t ContestState::next_submission_id() const {
    return std::max(submissions.empty() ? 1 : submissions.back().id + 1, min_new_id_);
}

bool ContestState::is_awaiting_result(std::size_t id, int round) const {
    const Submission* found = submissions.find(id);
    return found != nullptr && found->awaits_result && found->round == round;
}

Participation ContestState::participation(const Submission& submission) const {
    if (submission.is_late) return Participation::practice;
    const auto is_within = [&](const std::optional<Time>& start, Millis extension) {
        return start && submission.time >= *start && submission.time < *start + rules.duration + extension;
    };
    if (is_within(rules.start, {})) return Participation::official;  // This is usual, and needs no lookup.
    const Team& team = teams.at(submission.team);
    if (!team.virtual_start && is_within(rules.start, team.extension)) return Participation::official;
    return is_within(team.virtual_start, team.extension) ? Participation::virtual_contest : Participation::practice;
}

std::optional<Time> ContestState::end_for(const Team& team) const {
    const std::optional<Time> start = team.virtual_start ? team.virtual_start : rules.start;
    return start ? std::optional(*start + rules.duration + team.extension) : std::nullopt;
}

Millis ContestState::counted_time(const Submission& submission) const {
    const bool is_official = participation(submission) == Participation::official;
    const Time start = (is_official ? rules.start : teams.at(submission.team).virtual_start).value();
    return std::min(submission.time - start, rules.duration - Millis(1));
}

Millis ContestState::contest_time(Time time, const std::string& team) const {
    const Team* found = find_team(team);
    return time - rules.start.value_or(found != nullptr ? found->virtual_start.value_or(time) : time);
}

}  // namespace xorjudge::contest
