#include "contest/config/scaffold.hpp"

#include <fmt/core.h>

#include "contest/model/ranking/ranking.hpp"

#include "contest/clics/objects.hpp"

namespace xorjudge::contest {

std::string contest_yaml(const Rules& rules) {
    const auto length = [](Millis span) { return replace_all(format_clics_duration(span), ".000", ""); };
    return fmt::format(R"(version: 1
id: {}
name: {}
time_zone: {}
# With no start_time, such as 2030-03-28 10:00, the jury starts it with a button.
start_time:{}
duration: {}
scoreboard_freeze_duration: {}
# pass-fail for ICPC rules, score for IOI rules
scoreboard_type: {}
{}# With true, a team may start a clock of its own once the contest has ended, or if it has no start_time.
virtual: {}
)",
                       yaml_quoted(rules.id), yaml_quoted(rules.name), rules.zone,
                       rules.start ? " " + format_clics_time(*rules.start, rules.zone) : "", length(rules.duration),
                       length(rules.freeze_duration.value_or(Millis::zero())),
                       rules.ranking->shows_scores ? "score" : "pass-fail",
                       rules.ranking->shows_scores ? "" : "penalty_time: 20\n", rules.is_virtual);
}

std::string problems_yaml(const Strings& ids) {
    const Strings colours = split_words(
        "red e5484d blue 3e63dd yellow ffd60a green 30a46c orange f76b15 purple 8e4ec6 pink f9a8d4 cyan 22d3ee "
        "brown 92603a lime a3e635 white ffffff black 222222 silver b8bcc4");
    std::string text = "# An id names problems/<id> in this folder, or else a bundled problem.\n";
    for (std::size_t i = 0; i < ids.size(); ++i) {
        const std::size_t colour = 2 * i % colours.size();
        text += fmt::format("- id: {}\n  label: {}\n  color: {}\n  rgb: \"#{}\"\n", yaml_quoted(ids[i]),
                            yaml_quoted(default_label(i)), colours[colour], colours[colour + 1]);
    }
    return text;
}

std::string accounts_yaml(const std::vector<AccountConfig>& account_configs) {
    std::string text;
    for (const auto& [account, password, team, position] : account_configs) {
        text += fmt::format("- id: {}\n  username: {}\n  password: {}\n  type: {}\n", yaml_quoted(account.id),
                            yaml_quoted(account.username), yaml_quoted(password), account.type);
        if (account.team.empty()) continue;
        text += fmt::format("  team_id: {}\n  name: {}\n", yaml_quoted(team.id), yaml_quoted(team.name));
        if (!team.organization.empty()) text += "  organization: " + yaml_quoted(team.organization) + "\n";
        if (team.is_hidden) text += "  hidden: true\n";
    }
    return text;
}

std::string to_identifier(const std::string& name) {
    if (is_identifier(name)) return name;
    std::string spaced = name;
    for (char& c : spaced) c = is_word_char(c) ? c : ' ';
    const std::string id = join(split_words(spaced), "-").substr(0, 36);
    return id.empty() ? "unnamed" : id;
}

}  // namespace xorjudge::contest
