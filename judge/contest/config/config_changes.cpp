#include <fmt/core.h>

#include <algorithm>

#include "contest/model/commands.hpp"
#include "contest/model/preview.hpp"
#include "contest/config/contest_config.hpp"

namespace xorjudge::contest {
namespace {

constexpr const char* too_late = "the results are final, so this cannot change; put it back";

bool is_final(const History& history) {
    return history.phases_at(history.latest).finalized && !history.submissions.empty();
}

Json changed_settings(const History& history, const Setup& setup, Time now) {
    Json changes = Json::object();
    for (const auto& setting : setup.settings.items()) {
        const std::string& key = setting.key();
        if (history.filed_settings.contains(key) && history.filed_settings.at(key) == setting.value()) continue;
        changes[key] = setting.value();
        const auto place = setup.positions.find(key);
        const Position position =
            (place != setup.positions.end() ? place->second : Position{setup.positions.at("duration").file});
        const bool moves_start =
            key == "start" && (!history.rules.start || setting.value() != stored(*history.rules.start));
        if (moves_start && !history.submissions.empty())
            throw BadInput(position,
                           "the contest has submissions, so its start cannot change; put it back, or to begin afresh, "
                           "move contest.sqlite* away");
        if (is_final(history) && is_among(key, {"freeze", "penalty", "scoring"})) throw BadInput(position, too_late);
        if (key != "duration" || history.submissions.empty() || setting.value() == history.rules.duration.count())
            continue;
        const std::string objection = objection_to_duration(history, Span(setting.value().get<std::int64_t>()), now);
        if (!objection.empty())
            throw BadInput(position,
                           fmt::format("the duration cannot change to this, since {}; put it back", objection));
    }
    return changes;
}

void add_account_changes(const History& history, const Setup& setup, std::vector<Entry>& entries) {
    std::map<std::string, std::string> listed;  // ids by username
    std::set<std::string> wanted_teams;
    for (const Enrolment& one : setup.enrolments) {
        listed[one.account.username] = one.account.id;
        wanted_teams.insert(one.team.id);
    }
    for (const auto& [username, account] : history.accounts) {
        const auto kept = listed.find(username);
        if (kept == listed.end() ? account.is_filed : kept->second != account.id)
            entries.push_back({"remove-account", {{"username", username}, {"id", account.id}}});
        if (kept != listed.end() || account.is_filed) continue;
        wanted_teams.insert(account.team);
        for (const Enrolment& one : setup.enrolments) {
            if (one.account.id == account.id || lowercase(one.account.username) == lowercase(username))
                throw BadInput(
                    one.position,
                    fmt::format("the jury has added '{}' with this id or username; choose another", username));
        }
    }
    std::set<std::string> described;
    for (const Enrolment& one : setup.enrolments) {
        const Team* team = history.find_team(one.team.id);
        if (is_final(history) && team != nullptr && team->is_hidden != one.team.is_hidden)
            throw BadInput(one.position, too_late);
        const bool is_known = team != nullptr && team->name == one.team.name &&
                              team->organization == one.team.organization && team->is_hidden == one.team.is_hidden;
        if (!one.team.id.empty() && !is_known && described.insert(one.team.id).second)
            entries.push_back(team_entry(one.team));
        const auto account = history.accounts.find(one.account.username);
        if (account == history.accounts.end() || !account->second.is_filed ||
            account_entry(account->second).data != account_entry(one.account).data)
            entries.push_back(account_entry(one.account));
    }
    for (const Clarification& said : history.clarifications) wanted_teams.insert({said.from, said.to});
    for (const auto& [id, team] : history.teams) {
        if (!wanted_teams.contains(id) && team.submissions.empty() && !is_final(history))
            entries.push_back({"remove-team", {{"team", id}}});
    }
}

Json stored_list(const std::vector<Task>& tasks) {
    Json list = Json::array();
    for (const Task& task : tasks) list.push_back(stored(task));
    return list;
}

}  // namespace

std::vector<Entry> entries_for(const History& history, const Setup& setup, const std::vector<Task>& tasks, Time now) {
    const auto is_known = [&](const Task& task) { return history.find_task(task.id) != nullptr; };
    const Position problems_file{setup.listings.front().position.file};
    if (is_final(history) && (tasks.size() != history.tasks.size() || !std::ranges::all_of(tasks, is_known)))
        throw BadInput(problems_file, "the results are final, so the problems cannot change; put them back");
    if (std::ranges::any_of(history.accounts, [](const auto& one) { return one.second.role() == Role::jury; }) &&
        std::ranges::none_of(setup.enrolments, [](const Enrolment& one) { return one.account.role() == Role::jury; }))
        throw BadInput({problems_file.file.parent_path() / "accounts.yaml"},
                       "this would leave no jury; keep an account of type admin");
    std::vector<Entry> entries;
    if (const Json changes = changed_settings(history, setup, now); !changes.empty()) {
        entries = settings_entries(history, changes, now);
        // At a restart nobody can be asked, and a freeze cannot be taken back without showing what it hid.
        if (!history.submissions.empty() && preview_of(history, entries, now).freezes_at_once)
            throw BadInput(setup.positions.at("duration"),
                           "this change of the times would freeze the scoreboard at once; put it back, and use Extend "
                           "or Freeze now on the jury's page");
    }
    if (stored_list(tasks) != stored_list(history.tasks))
        entries.push_back({"problems", {{"list", stored_list(tasks)}}});
    add_account_changes(history, setup, entries);
    return entries;
}

std::vector<Entry> entries_for(const History& history, const Setup& setup, Time now) {
    std::vector<Task> tasks;
    tasks.reserve(setup.listings.size());
    for (const Listing& listing : setup.listings) tasks.push_back(listing.task);
    return entries_for(history, setup, tasks, now);
}

}  // namespace xorjudge::contest
