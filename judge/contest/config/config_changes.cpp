// Turns an edit of a contest's files into events, and refuses the edits that are no longer allowed.

#include <algorithm>

#include "contest/config/contest_config.hpp"
#include "contest/model/commands.hpp"
#include "contest/model/preview.hpp"

namespace xorjudge::contest {
namespace {

// Until there is a submission, every setting may change.
void check_settings_change(const ContestState& state, const SettingsChanged& change, const ContestConfig& config,
                           Time now) {
    // Reports the line of the first of `keys` that contest.yaml has. If the edit removed the key, there is no line.
    const auto refuse = [&](const Strings& keys, const std::string& reason) {
        const auto key =
            std::ranges::find_if(keys, [&](const std::string& name) { return config.positions.contains(name); });
        const Position whole_file{config.positions.begin()->second.file};
        throw BadInput(key != keys.end() ? config.positions.at(*key) : whole_file, reason + "; undo the edit");
    };
    if (change.start && (!state.rules.start || *change.start != state.rules.start))
        refuse({"start_time"},
               "the contest has submissions, so its start cannot change unless you move contest.sqlite* away");
    if (change.duration && change.duration != state.rules.duration) {
        if (const auto error = validate_duration(state, *change.duration, now))
            refuse({"end_time", "duration"}, "the duration cannot change to this, since " + *error);
    }
    const char* too_late = "the results are final, so this cannot change";
    if (has_final_results(state) && change.freeze_duration)
        refuse({"scoreboard_freeze_time", "scoreboard_freeze_duration"}, too_late);
    if (has_final_results(state) && change.penalty) refuse({"penalty_time"}, too_late);
    if (has_final_results(state) && change.ranking) refuse({"scoreboard_type"}, too_late);
    if (has_final_results(state) && change.medals) refuse({"medals"}, too_late);
    if (has_final_results(state) && change.guest_groups) refuse({"guest_groups"}, too_late);
    // At a restart nobody can be asked to confirm, and a freeze cannot be undone without showing what it hid.
    if (preview_events(state, settings_change_events(state, change, now), now).freezes_at_once)
        refuse({"end_time", "duration"},
               "this would freeze the scoreboard at once, which only Extend and Freeze now on the jury's page may do");
}

void add_account_changes(const ContestState& state, const ContestConfig& config, Events& events) {
    std::map<std::string, std::string> listed_ids;  // By username.
    std::set<std::string> teams_in_use;
    for (const AccountConfig& listed : config.accounts) {
        listed_ids[listed.account.username] = listed.account.id;
        teams_in_use.insert(listed.team.id);
    }
    for (const auto& [username, account] : state.accounts) {
        const auto kept = listed_ids.find(username);
        if (kept == listed_ids.end() ? account.from_config : kept->second != account.id)
            events.emplace_back(AccountRemoved{username, account.id});
        if (kept != listed_ids.end() || account.from_config) continue;
        teams_in_use.insert(account.team);
        for (const AccountConfig& listed : config.accounts) {
            if (listed.account.id == account.id || lowercase(listed.account.username) == lowercase(username))
                throw BadInput(listed.position,
                               "the jury has added '" + username + "' with this id or username; choose another");
        }
    }
    for (const auto& [username, account] : state.removed_by_jury) {
        if (!listed_ids.contains(username)) events.emplace_back(AccountRemoved{username, account.id});
    }
    std::set<std::string> updated_teams;
    for (const auto& [account, password, team, position] : config.accounts) {
        const auto removed = state.removed_by_jury.find(account.username);
        if (removed != state.removed_by_jury.end() && removed->second == account) continue;
        const Team* known = state.find_team(team.id);
        if (has_final_results(state) && known != nullptr && known->is_hidden != team.is_hidden)
            throw BadInput(position, "the results are final, so this cannot change; undo the edit");
        const bool is_unchanged = known != nullptr && known->as_in_config == static_cast<const TeamInfo&>(team) &&
                                  known->is_hidden == team.is_hidden;
        if (known != nullptr && !is_unchanged && changes_final_groups(state, *known, team))
            throw BadInput(position, "the results are final, so the team's groups cannot change; undo the edit");
        if (!team.id.empty() && !is_unchanged && updated_teams.insert(team.id).second)
            events.emplace_back(TeamUpdated{team, team.is_hidden});
        if (!state.accounts.contains(account.username) || state.accounts.at(account.username) != account)
            events.emplace_back(AccountUpdated{account});
    }
    for (const Clarification& clarification : state.clarifications) teams_in_use.insert(clarification.team());
    for (const PrintJob& job : state.print_jobs) teams_in_use.insert(job.team);
    for (const auto& [id, team] : state.teams) {
        if (!teams_in_use.contains(id) && team.submissions.empty() && team.records.empty() && !has_final_results(state))
            events.emplace_back(TeamRemoved{id});
    }
}

}  // namespace

Events config_change_events(const ContestState& state, const ContestConfig& config,
                            const std::vector<ContestProblem>& problems, Time now) {
    const auto is_known = [&](const ContestProblem& problem) { return state.find_problem(problem.id) != nullptr; };
    const fs::path& problems_file = config.problems.front().position.file;
    if (has_final_results(state) &&
        (problems.size() != state.problems.size() || !std::ranges::all_of(problems, is_known)))
        throw BadInput({problems_file}, "the results are final, so the problems cannot change; undo the edit");
    // The feed of a contest has made the names public, and that of a course must never do so.
    if (state.event_count > 0 && state.rules.is_course() != config.settings.is_course())
        throw BadInput({problems_file.parent_path() / "contest.yaml"},
                       "a course cannot become a contest once it has been served, nor a contest a course; undo the "
                       "edit, and make a new folder with `judge contest new`");
    const auto is_jury = [](const auto& by_username) { return by_username.second.role() == Role::jury; };
    if (std::ranges::any_of(state.accounts, is_jury) && !has_jury_account(config.accounts))
        throw BadInput({problems_file.parent_path() / "accounts.yaml"},
                       "this would leave no jury; keep an account of type admin");
    // These are checked first, because the groups of the teams decide how contest.yaml's groups are spelt.
    Events account_changes;
    add_account_changes(state, config, account_changes);
    Events events;
    if (const SettingsChanged change = settings_difference(state.config_settings, config.settings);
        change != SettingsChanged{}) {
        if (!state.submissions.empty()) check_settings_change(state, change, config, now);
        events = settings_change_events(state, change, now);
    }
    if (problems != state.problems) events.emplace_back(ProblemsChanged{problems});
    for (const ContestProblem& problem : problems) {
        const ContestProblem* known = state.find_problem(problem.id);
        if (problem.fit && (known == nullptr || !known->fit || known->time_limit != problem.time_limit))
            events.emplace_back(TimeLimitFitted{problem.id, problem.time_limit, *problem.fit});
    }
    std::ranges::move(account_changes, std::back_inserter(events));
    return events;
}

void require_loaded_course(const ContestState& state, const ContestConfig& config) {
    const auto has_same_terms = [](const ContestProblem& loaded, const ProblemConfig& listed) {
        return loaded.id == listed.problem.id && loaded.assignment == listed.problem.assignment;
    };
    if (settings_difference(state.config_settings, config.settings) == SettingsChanged{} &&
        std::ranges::equal(state.problems, config.problems, has_same_terms))
        return;
    throw UsageError(
        "contest.yaml or problems.yaml has been edited since the server loaded it; first press Reload files, or serve "
        "the course again");
}

Events config_change_events(const ContestState& state, const ContestConfig& config, Time now) {
    std::vector<ContestProblem> problems(config.problems.size());
    std::ranges::transform(config.problems, problems.begin(), &ProblemConfig::problem);
    return config_change_events(state, config, problems, now);
}

}  // namespace xorjudge::contest
