#include "contest/config/scaffold.hpp"

#include <set>

#include "base/yaml_output.hpp"
#include "contest/clics/objects.hpp"
#include "contest/model/ranking/ranking.hpp"

namespace xorjudge::contest {

std::string contest_yaml(const Rules& rules) {
    const auto length = [](Millis duration) { return replace_all(format_clics_duration(duration), ".000", ""); };
    YamlMap file;
    file.add("version", 1).add("id", rules.id).add("name", rules.name).add_plain("time_zone", rules.zone);
    file.comment("Give a start_time such as 2030-03-28 10:00. Without one, the jury starts the contest with a button.");
    if (rules.start) {
        file.add_plain("start_time", format_clics_time(*rules.start, rules.zone));
    } else {
        file.add_null("start_time");
    }
    file.add_plain("duration", length(rules.duration));
    file.add_plain("scoreboard_freeze_duration", length(rules.freeze_duration.value_or(Millis::zero())));
    file.comment("Write pass-fail for ICPC rules, or score for IOI rules.");
    file.add_plain("scoreboard_type", scoreboard_type_name(*rules.ranking));
    if (!rules.ranking->shows_scores) file.add("penalty_time", rules.penalty / Minutes(1));
    file.comment("To give medals, add a line such as medals: {gold: 4, silver: 4, bronze: 4}");
    file.comment("To let teams print, add the line printing: true");
    file.comment("To give a language more time, add a line such as language_time: {python3: {time_factor: 3}}");
    file.comment(
        "With true, a team may start a virtual contest after the end, or at any time if there is no start_time.");
    return file.add("virtual", rules.is_virtual).text();
}

std::string course_yaml(const Rules& rules, const std::vector<ProblemConfig>& entries) {
    // "2030-03-28 10:00", which as a due time includes its whole minute.
    const auto add_time = [&](YamlMap& set, const char* key, const std::optional<Time>& time, Millis after_minute) {
        if (!time) return set.add_null(key);
        const std::string minute = format_readable_time(*time, rules.zone).substr(0, 16);
        const bool is_short = *time - std::chrono::floor<Minutes>(*time) == after_minute;
        return set.add_plain(key, is_short ? minute : format_clics_time(*time, rules.zone));
    };
    std::vector<YamlMap> sets;
    std::set<std::string> names;
    for (const ProblemConfig& entry : entries) {
        const Assignment& terms = entry.problem.assignment;
        if (!names.insert(terms.set).second) continue;
        YamlMap& set = sets.emplace_back().add("name", terms.set);
        add_time(set, "opens", terms.opens, {});
        add_time(set, "due", terms.due, Minutes(1) - Millis(1));
        if (terms.due) set.add_plain("late_penalty", classroom::format_late_penalty(terms.late_penalty));
    }
    YamlMap file;
    file.add("version", 1).add("id", rules.id).add("name", rules.name).add_plain("time_zone", rules.zone);
    file.add_plain("rules", rules.ranking->name);
    file.comment("With true, students see each other's names and marks.").add("leaderboard", rules.has_leaderboard);
    file.comment("Which of a student's submissions to a problem counts: best or last.").add_plain("count", "best");
    file.comment(
        "Each problem in problems.yaml names one of these sets. Write a time such as 2030-03-28 10:00, or only a "
        "date.\n"
        "A set with no due time is for practice. Late work earns nothing, unless you add a line such as\n"
        "late_penalty: 10%/day");
    return file.add_null("sets").text() + yaml_list_text(sets);
}

void add_labels_and_colours(std::vector<ProblemConfig>& entries) {
    const Strings colours = split_words(
        "red e5484d blue 3e63dd yellow ffd60a green 30a46c orange f76b15 purple 8e4ec6 pink f9a8d4 cyan 22d3ee "
        "brown 92603a lime a3e635 white ffffff black 222222 silver b8bcc4");
    std::set<std::string> labels;
    for (const ProblemConfig& entry : entries) labels.insert(lowercase(entry.problem.label));
    for (std::size_t i = 0; i < entries.size(); ++i) {
        ContestProblem& problem = entries[i].problem;
        for (std::size_t index = i; problem.label.empty(); ++index) {
            if (labels.insert(lowercase(default_label(index))).second) problem.label = default_label(index);
        }
        if (!problem.color.empty() || !problem.rgb.empty()) continue;
        const std::size_t colour = 2 * i % colours.size();
        problem.color = colours[colour];
        problem.rgb = "#" + colours[colour + 1];
    }
}

std::string problems_yaml(const std::vector<ProblemConfig>& entries) {
    std::vector<YamlMap> items;
    for (const auto& [problem, position, overrides] : entries) {
        YamlMap& item = items.emplace_back();
        item.add("id", problem.id).add("label", problem.label).add_unless_empty("set", problem.assignment.set);
        item.add_unless_empty("color", problem.color).add_unless_empty("rgb", problem.rgb);
        if (overrides.time_limit) item.add("time_limit", to_seconds(*overrides.time_limit));
        if (overrides.fits_time_limit) item.add_plain("time_limit", "fit");
        if (overrides.memory_limit) item.add("memory_limit", overrides.memory_limit->whole_mib());
        item.add_unless_empty("input_file", overrides.input_file)
            .add_unless_empty("output_file", overrides.output_file);
        if (overrides.tolerance) item.add("tolerance", *overrides.tolerance);
    }
    return "# An id names problems/<id> in this folder, or else a bundled problem.\n" + yaml_list_text(items);
}

std::string accounts_yaml(const AccountConfigs& accounts) {
    std::vector<YamlMap> items;
    for (const auto& [account, password, team, position] : accounts) {
        YamlMap& item = items.emplace_back();
        item.add("id", account.id)
            .add("username", account.username)
            .add("password", password)
            .add_plain("type", account.type);
        if (account.team.empty()) continue;
        item.add("team_id", team.id).add("name", team.name).add_unless_empty("organization", team.organization);
        if (team.groups.size() == 1) item.add("group", team.groups.front());
        if (team.groups.size() > 1) item.add("group", team.groups);
        item.add_unless_empty("seat", team.seat).add_unless_empty("identifiers", team.identifiers);
        if (team.is_hidden) item.add("hidden", true);
    }
    return yaml_list_text(items);
}

std::string to_clics_id(const std::string& name) {
    if (is_clics_id(name)) return name;
    std::string spaced = name;
    for (char& c : spaced) c = is_word_char(c) ? c : ' ';
    const std::string id = join(split_words(spaced), "-").substr(0, 36);
    return id.empty() ? "unnamed" : id;
}

}  // namespace xorjudge::contest
