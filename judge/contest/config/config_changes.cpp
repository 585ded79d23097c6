#include <fmt/core.h>

#include <algorithm>

#include "contest/config/contest_config.hpp"
#include "contest/model/commands.hpp"
#include "contest/model/preview.hpp"

namespace xorjudge::contest {
namespace {

constexpr const char* results_are_final_message = "the results are final, so this cannot change; put it back";

bool is_final(const ContestState& state) {
    return state.phases_at(state.last_event_at).finalized && !state.submissions.empty();
}

Json changed_settings(const ContestState& state, const ContestConfig& config, Time now) {
    Json changes = Json::object();
    for (const auto& setting : config.settings.items()) {
        const std::string& key = setting.key();
        if (state.config_settings.contains(key) && state.config_settings.at(key) == setting.value()) continue;
        changes[key] = setting.value();
        const auto place = config.positions.find(key);
        const Position position =
            (place != config.positions.end() ? place->second : Position{config.positions.at("duration").file});
        const bool moves_start =
            key == "start" && (!state.rules.start || setting.value() != to_stored(*state.rules.start));
        if (moves_start && !state.submissions.empty())
            throw BadInput(position,
                           "the contest has submissions, so its start cannot change; put it back, or to begin afresh, "
                           "move contest.sqlite* away");
        if (is_final(state) && is_one_of(key, {"freeze", "penalty", "scoring"}))
            throw BadInput(position, results_are_final_message);
        if (key != "duration" || state.submissions.empty() || setting.value() == state.rules.duration.count()) continue;
        const std::string error = validate_duration(state, Millis(setting.value().get<std::int64_t>()), now);
        if (!error.empty())
            throw BadInput(position, fmt::format("the duration cannot change to this, since {}; put it back", error));
    }
    return changes;
}

void add_account_changes(const ContestState& state, const ContestConfig& config, std::vector<Event>& events) {
    std::map<std::string, std::string> listed;  // ids by username
    std::set<std::string> wanted_teams;
    for (const AccountConfig& account_config : config.accounts) {
        listed[account_config.account.username] = account_config.account.id;
        wanted_teams.insert(account_config.team.id);
    }
    for (const auto& [username, account] : state.accounts) {
        const auto kept = listed.find(username);
        if (kept == listed.end() ? account.from_config : kept->second != account.id)
            events.push_back({"remove-account", {{"username", username}, {"id", account.id}}});
        if (kept != listed.end() || account.from_config) continue;
        wanted_teams.insert(account.team);
        for (const AccountConfig& account_config : config.accounts) {
            if (account_config.account.id == account.id ||
                lowercase(account_config.account.username) == lowercase(username))
                throw BadInput(
                    account_config.position,
                    fmt::format("the jury has added '{}' with this id or username; choose another", username));
        }
    }
    std::set<std::string> described;
    for (const AccountConfig& one : config.accounts) {
        const Team* team = state.find_team(one.team.id);
        if (is_final(state) && team != nullptr && team->is_hidden != one.team.is_hidden)
            throw BadInput(one.position, results_are_final_message);
        const bool is_known = team != nullptr && team->name == one.team.name &&
                              team->organization == one.team.organization && team->is_hidden == one.team.is_hidden;
        if (!one.team.id.empty() && !is_known && described.insert(one.team.id).second)
            events.push_back(team_event(one.team));
        const auto account = state.accounts.find(one.account.username);
        if (account == state.accounts.end() || !account->second.from_config ||
            account_event(account->second).data != account_event(one.account).data)
            events.push_back(account_event(one.account));
    }
    for (const Clarification& clarification : state.clarifications)
        wanted_teams.insert({clarification.from, clarification.to});
    for (const auto& [id, team] : state.teams) {
        if (!wanted_teams.contains(id) && team.submissions.empty() && !is_final(state))
            events.push_back({"remove-team", {{"team", id}}});
    }
}

Json stored_list(const std::vector<ContestProblem>& problems) {
    Json list = Json::array();
    for (const ContestProblem& problem : problems) list.push_back(to_stored(problem));
    return list;
}

}  // namespace

std::vector<Event> config_change_events(const ContestState& state, const ContestConfig& config,
                                        const std::vector<ContestProblem>& problems, Time now) {
    const auto is_known = [&](const ContestProblem& problem) { return state.find_problem(problem.id) != nullptr; };
    const Position problems_file{config.problems.front().position.file};
    if (is_final(state) && (problems.size() != state.problems.size() || !std::ranges::all_of(problems, is_known)))
        throw BadInput(problems_file, "the results are final, so the problems cannot change; put them back");
    if (std::ranges::any_of(state.accounts, [](const auto& one) { return one.second.role() == Role::jury; }) &&
        std::ranges::none_of(config.accounts,
                             [](const AccountConfig& account) { return account.account.role() == Role::jury; }))
        throw BadInput({problems_file.file.parent_path() / "accounts.yaml"},
                       "this would leave no jury; keep an account of type admin");
    std::vector<Event> events;
    if (const Json changes = changed_settings(state, config, now); !changes.empty()) {
        events = settings_change_events(state, changes, now);
        // At a restart nobody can be asked, and a freeze cannot be taken back without showing what it hid.
        if (!state.submissions.empty() && preview_events(state, events, now).freezes_at_once)
            throw BadInput(config.positions.at("duration"),
                           "this change of the times would freeze the scoreboard at once; put it back, and use Extend "
                           "or Freeze now on the jury's page");
    }
    if (stored_list(problems) != stored_list(state.problems))
        events.push_back({"problems", {{"list", stored_list(problems)}}});
    add_account_changes(state, config, events);
    return events;
}

std::vector<Event> config_change_events(const ContestState& state, const ContestConfig& config, Time now) {
    std::vector<ContestProblem> problems;
    problems.reserve(config.problems.size());
    for (const ProblemConfig& problem_config : config.problems) problems.push_back(problem_config.problem);
    return config_change_events(state, config, problems, now);
}

}  // namespace xorjudge::contest
