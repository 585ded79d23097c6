#include "contest/model/groups.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/case_folding.hpp"
#include "base/hash.hpp"
#include "contest/model/error.hpp"

namespace xorjudge::contest {

std::string group_id(const std::string& name) {
    // A CLICS id has at most 36 characters, and the id of an award puts "group-winner-" before this one.
    constexpr std::size_t max_length = 23;
    const auto is_plain = [](char c) { return is_word_char(c) || c == '-'; };
    const bool is_id = name.size() <= max_length && !name.starts_with('-') && std::ranges::all_of(name, is_plain);
    return is_id ? name : compute_digest(name).substr(0, 12);
}

Strings group_names(const std::vector<TeamInfo>& teams) {
    std::set<std::string> distinct;
    for (const TeamInfo& team : teams) distinct.insert(team.groups.begin(), team.groups.end());
    Strings names(distinct.begin(), distinct.end());
    std::ranges::stable_sort(names, natural_less);
    return names;
}

bool is_guest(const Rules& rules, const TeamInfo& team) {
    return std::ranges::any_of(rules.guest_groups, [&](const std::string& group) { return team.is_in(group); });
}

ScoreboardInput only_group(const ScoreboardInput& input, const std::string& id_or_name) {
    const Strings names = group_names(input.teams);
    const auto group = std::ranges::find_if(names, [&](const std::string& name) {
        return group_id(name) == id_or_name || fold_case_and_accents(name) == fold_case_and_accents(id_or_name);
    });
    if (group == names.end())
        throw ContestError(
            ErrorKind::invalid,
            fmt::format("no team on the scoreboard is in the group '{}'{}", truncate_text(id_or_name, 50),
                        names.empty() ? "" : "; " + did_you_mean(id_or_name, names)));
    ScoreboardInput part{
        .rules = input.rules, .phases = input.phases, .as_of = input.as_of, .problems = input.problems};
    std::vector<std::optional<std::size_t>> new_index(input.teams.size());
    for (std::size_t i = 0; i < input.teams.size(); ++i) {
        if (!input.teams[i].is_in(*group)) continue;
        new_index[i] = part.teams.size();
        part.teams.push_back(input.teams[i]);
    }
    for (const Attempt& attempt : input.attempts) {
        if (const auto team = new_index[attempt.team]) part.attempts.emplace_back(attempt).team = *team;
    }
    return part;
}

Strings GroupSpellings::normalize(const Strings& names) {
    Strings groups;
    for (const std::string& given : names) {
        const std::string name = join(split_words(given), " ");
        if (name.empty()) continue;
        if (name.size() > 200 || printable_line(name) != name)
            throw UsageError("a group's name may have 200 bytes, and no control characters");
        const std::string& spelling = by_folded_name_.try_emplace(fold_case_and_accents(name), name).first->second;
        if (!is_one_of(spelling, groups)) groups.push_back(spelling);
        if (groups.size() > max_groups_per_team) throw UsageError("a team may be in at most 10 groups");
    }
    return groups;
}

}  // namespace xorjudge::contest
