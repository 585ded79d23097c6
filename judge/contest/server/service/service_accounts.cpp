// Sign-ups, and the jury's changes to teams and accounts. A reload of accounts.yaml keeps them, unless the same entry
// was edited.
#include <fmt/core.h>

#include <algorithm>
#include <ranges>

#include "base/case_folding.hpp"
#include "base/secrets.hpp"
#include "contest/model/groups.hpp"
#include "contest/server/service/contest_service.hpp"

namespace xorjudge::contest {
namespace {

constexpr std::size_t max_waiting_sign_ups = 1000;

// The ids and the usernames, in lower case, that a new account must not have.
std::set<std::string> used_account_names(const ContestState& state) {
    std::set<std::string> used;
    for (const auto* accounts : {&state.accounts, &state.removed_by_jury}) {
        for (const auto& [username, account] : *accounts) used.insert({account.id, lowercase(username)});
    }
    for (const SignUpRequested& waiting : state.waiting_sign_ups) used.insert(lowercase(waiting.username));
    return used;
}

// Not the next team number, because a team that is later added to accounts.yaml would want that one too.
std::string unused_team_id(const ContestState& state, const std::string& prefix) {
    const std::set<std::string> used = used_account_names(state);
    for (std::size_t number = 1;; ++number) {
        std::string id = prefix + std::to_string(number);
        if (!state.teams.contains(id) && !used.contains(id)) return id;
    }
}

Events new_team_events(const ContestState& state, const TeamInfo& team, const std::string& username, bool is_hidden) {
    forbid_unless(state.accounts.size() < max_accounts, "a contest may have at most 10,000 accounts");
    const Account account{.id = team.id, .username = username, .type = "team", .team = team.id};
    return {TeamUpdated{team, is_hidden}, AccountUpdated{account}};
}

// Takes the request's "groups", which is a list of names, and its "seat". One that is left out does not change.
void read_groups_and_seat(const ContestState& state, const Json& request, TeamInfo& team) {
    if (request.contains("seat")) team.seat = trimmed(text_member(request, "seat"));
    if (const auto error = validate_name(team.seat)) throw UsageError(*error);
    if (!request.contains("groups")) return;
    const Json& names = request.at("groups");
    if (!names.is_array() || !std::ranges::all_of(names, &Json::is_string))
        throw UsageError("'groups' must be a list of names");
    GroupSpellings spellings;
    for (const Strings* named : {&state.rules.guest_groups, &state.rules.medals.groups}) {
        for (const std::string& name : *named) spellings.normalize({name});
    }
    for (const auto& [id, other] : state.teams) {
        if (id != team.id) spellings.normalize(other.groups);
    }
    team.groups = spellings.normalize(names.get<Strings>());
}

// Takes the request's "identifiers", which is one text with spaces or commas between them.
void read_identifiers(const Json& request, TeamInfo& team) {
    if (!request.contains("identifiers")) return;
    const std::string text = text_member(request, "identifiers");
    if (text.size() > 1000) throw UsageError("the identifiers may have at most 1,000 bytes");
    team.identifiers = split_words(replace_all(replace_all(text, ",", " "), ";", " "));
    for (const std::string& identifier : team.identifiers) {
        if (const auto error = validate_name(identifier)) throw UsageError(*error);
    }
}

TeamInfo requested_team_info(const ContestState& state, const std::string& id, const Json& request) {
    TeamInfo team{.id = id,
                  .name = std::string(trimmed(text_member(request, "name", true))),
                  .organization = std::string(trimmed(text_member(request, "organization")))};
    refuse_unless(!team.name.empty() && !validate_name(team.name + team.organization), ErrorKind::invalid,
                  "give a name; with the organization, it may have 200 bytes and no control characters");
    if (state.rules.is_course()) return team;  // Two students may have one name, and no student may learn the names.
    const auto folded = [](const TeamInfo& info) {
        return fold_case_and_accents(info.name + "\n" + info.organization);
    };
    const std::string wanted = folded(team);
    // A team whose name does not change may share it, as accounts.yaml allows.
    if (const Team* known = state.find_team(id); known != nullptr && folded(*known) == wanted) return team;
    for (const auto& [other_id, other] : state.teams) {
        if (other_id == id || folded(other) != wanted) continue;
        throw ContestError(ErrorKind::conflict,
                           fmt::format("team {} has this name already; give another name or organization", other_id));
    }
    return team;
}

void require_new_username(const ContestState& state, const std::string& username) {
    const auto is_allowed = [](char c) { return is_word_char(c) || has_substring(".-@+", {&c, 1}); };
    refuse_unless(!username.empty() && username.size() <= 100 && std::ranges::all_of(username, is_allowed),
                  ErrorKind::invalid,
                  "a username may have the letters a to z, digits and the signs . - _ @ +, and at most 100 of them");
    refuse_unless(!used_account_names(state).contains(lowercase(username)), ErrorKind::conflict, username_is_taken);
}

// The jury may allow one name in two organizations, but a stranger must not pass for another team.
void require_new_team_name(const ContestState& state, const std::string& name) {
    const auto is_same = [wanted = fold_case_and_accents(name)](const auto& team) {
        return fold_case_and_accents(team.name) == wanted;
    };
    refuse_unless(std::ranges::none_of(state.teams | std::views::values, is_same) &&
                      std::ranges::none_of(state.waiting_sign_ups, is_same),
                  ErrorKind::conflict, "another team has this name; choose another");
}

}  // namespace

std::string ContestService::add_team(const Viewer& viewer, const Json& request) {
    std::string username(trimmed(text_member(request, "username")));
    decide_and_record(viewer.username, [&] {
        const std::string id = unused_team_id(state_, "late");
        if (username.empty()) username = id;
        require_new_username(state_, username);
        TeamInfo team = requested_team_info(state_, id, request);
        read_groups_and_seat(state_, request, team);
        read_identifiers(request, team);
        return new_team_events(state_, team, username, member(request, "hidden") == true);
    });
    return username;
}

void ContestService::edit_team(const Viewer& viewer, const Json& request) {
    decide_and_record(viewer.username, [&]() -> Events {
        const Team& team = requested_team(state_, request);
        TeamInfo edited = requested_team_info(state_, team.id, request);
        edited.groups = team.groups;
        edited.seat = team.seat;
        edited.identifiers = team.identifiers;
        read_identifiers(request, edited);
        read_groups_and_seat(state_, request, edited);
        forbid_unless(!changes_final_groups(state_, team, edited),
                      "the results are final, so the team's groups cannot change");
        return {TeamUpdated{edited, team.is_hidden}};
    });
}

void ContestService::set_sign_up(const Viewer& viewer, const Json& request) {
    const auto* name = std::ranges::find(sign_up_mode_names, text_member(request, "mode", true));
    if (name == sign_up_mode_names.end()) throw UsageError("'mode' must be closed, approval or open");
    SignUpSettings settings{.mode = static_cast<SignUpMode>(name - sign_up_mode_names.begin()),
                            .key = state_.sign_up.key};
    if (state_.sign_up.mode == SignUpMode::closed) settings.key = random_token().substr(0, 20);
    if (settings.mode != state_.sign_up.mode) record(viewer.username, {SignUpChanged{settings}});
}

void ContestService::sign_up(const Json& request, const std::string& address) {
    require_sign_up_key(state_, text_member(request, "key"));
    refuse_unless(sign_up_limit_.try_acquire(address, clocks_.steady()), ErrorKind::rate_limited,
                  "too many people are signing up from this address; try again in ten seconds");
    const std::string username(trimmed(text_member(request, "username", true)));
    decide_and_record(username, [&]() -> Events {
        require_new_username(state_, username);
        if (!state_.rules.is_course())
            require_new_team_name(state_, std::string(trimmed(text_member(request, "name", true))));
        const TeamInfo team = requested_team_info(state_, unused_team_id(state_, "signup"), request);
        if (state_.sign_up.mode == SignUpMode::open) return new_team_events(state_, team, username, false);
        forbid_unless(state_.waiting_sign_ups.size() < max_waiting_sign_ups,
                      "too many sign-ups are waiting for the jury; try again later");
        return {SignUpRequested{.username = username, .name = team.name, .organization = team.organization}};
    });
}

void ContestService::decide_sign_up(const Viewer& viewer, const Json& request) {
    decide_and_record(viewer.username, [&] {
        const std::string username = text_member(request, "username", true);
        const auto waiting = std::ranges::find(state_.waiting_sign_ups, username, &SignUpRequested::username);
        refuse_unless(waiting != state_.waiting_sign_ups.end(), ErrorKind::not_found,
                      "this sign-up is no longer waiting");
        if (!member(request, "approve").is_boolean()) throw UsageError("'approve' must be true or false");
        const SignUpDecided decision{.username = username, .is_approved = request.at("approve")};
        if (!decision.is_approved) return Events{decision};
        const auto has_username = [&](const auto& named) { return lowercase(named.first) == lowercase(username); };
        forbid_unless(std::ranges::none_of(state_.accounts, has_username),
                      "accounts.yaml now has this username, so reject the sign-up");
        const Json names{{"name", waiting->name}, {"organization", waiting->organization}};
        const TeamInfo team = requested_team_info(state_, unused_team_id(state_, "signup"), names);
        Events events = new_team_events(state_, team, username, false);
        events.emplace_back(decision);
        return events;
    });
}

void ContestService::remove_team(const Viewer& viewer, const Json& request) {
    const Team& team = requested_team(state_, request);
    forbid_unless(!state_.phases_at(now_).finalized, "the results are final");
    const bool has_messages = std::ranges::count(state_.clarifications, team.id, &Clarification::team) > 0;
    const bool has_printed = std::ranges::count(state_.print_jobs, team.id, &PrintJob::team) > 0;
    forbid_unless(team.submissions.empty() && !has_messages && !has_printed,
                  "this team has submissions, clarifications or printouts, which must be kept; disqualify it instead");
    const auto has_mark = [](const StudentRecord& record) { return record.overridden_mark.has_value(); };
    forbid_unless(std::ranges::none_of(team.records | std::views::values, has_mark),
                  "you have given this student a mark, which would be lost; remove the mark first");
    Events events;
    for (const auto& [username, account] : state_.accounts) {
        if (account.team == team.id) events.emplace_back(AccountRemoved{username, account.id});
    }
    events.emplace_back(TeamRemoved{team.id});
    record(viewer.username, events);
}

void ContestService::log_password_change(const Viewer& viewer) {
    require_rate(password_change_limit_, viewer, "new passwords");
    record(viewer.username, {PasswordReset{viewer.username}});
}

void ContestService::log_password_reset(const Viewer& viewer, const std::string& username) {
    refuse_unless(state_.accounts.contains(username), ErrorKind::not_found, "there is no such account");
    // The reset would sign the viewer out, perhaps before the new password is shown.
    forbid_unless(username != viewer.username,
                  "to change your own password, edit accounts.yaml and press Reload files");
    record(viewer.username, {PasswordReset{username}});
}

}  // namespace xorjudge::contest
