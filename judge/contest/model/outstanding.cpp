#include "contest/model/outstanding.hpp"

#include <fmt/core.h>

#include "contest/model/commands.hpp"

namespace xorjudge::contest {
namespace {

// "Submission 4 has", or "Submissions 4, 7 and 9 have".
std::string submissions_that(const std::vector<std::size_t>& ids, const char* singular, const char* plural) {
    constexpr std::size_t most_named = 10;
    Words names;
    for (std::size_t i = 0; i < std::min(ids.size(), most_named); ++i) names.push_back(std::to_string(ids[i]));
    if (ids.size() == 1) return fmt::format("Submission {} {}", names.front(), singular);
    if (ids.size() > most_named) names.push_back(fmt::format("{} more", ids.size() - most_named));
    return fmt::format("Submissions {} and {} {}", join({names.begin(), names.end() - 1}, ", "), names.back(), plural);
}

}  // namespace

Outstanding outstanding_in(const History& history, Time now, bool ranked_only) {
    if (history.phases_at(now).finalized) return {};
    Outstanding found{.has_open_rejudging = !history.rejudging.empty()};
    for (const Submission& one : history.submissions) {
        const bool counts =
            history.footing_of(one) == history.ranked_footing() && sight_of(history, one, the_jury()) != Sight::nothing;
        if (!counts || (ranked_only && !is_ranked(history.teams.at(one.team)))) continue;
        if (!one.result) {
            found.unjudged.push_back(one.id);
        } else if (one.result->verdict == Verdict::JE) {
            found.judging_errors.push_back(one.id);
        } else if (is_outdated(history, one)) {
            found.outdated.push_back(one.id);
        }
    }
    for (const auto& [id, team] : history.teams) {
        if (!history.rules.start && is_on_own_clock(history, {.team = id}, now))
            found.running_clocks.push_back(team.name);
    }
    return found;
}

Words outstanding_sentences(const History& history, const Outstanding& outstanding) {
    Words sentences;
    if (!outstanding.unjudged.empty())
        sentences.push_back(submissions_that(outstanding.unjudged, "has", "have") + " not been judged.");
    std::set<std::string> paused;
    for (const std::size_t id : outstanding.unjudged) {
        const std::string& task = history.submission(id).task;
        if (history.paused.contains(task)) paused.insert(history.find_task(task)->label);
    }
    for (const std::string& label : paused) sentences.push_back(fmt::format("Problem {} is paused; resume it.", label));
    if (!outstanding.judging_errors.empty())
        sentences.push_back(submissions_that(outstanding.judging_errors, "has", "have") +
                            " a judging error; rejudge or ignore each one.");
    if (!outstanding.outdated.empty())
        sentences.push_back(submissions_that(outstanding.outdated, "was", "were") +
                            " judged before the problem changed; rejudge each one, or choose to keep the verdicts.");
    if (outstanding.has_open_rejudging) sentences.emplace_back("A rejudging is open; apply or cancel it.");
    for (const std::string& team : outstanding.running_clocks)
        sentences.push_back(fmt::format("The clock of {} is still running.", team));
    return sentences;
}

}  // namespace xorjudge::contest
