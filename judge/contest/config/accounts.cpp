#include "contest/config/accounts.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/hash.hpp"
#include "contest/clics/objects.hpp"
#include "contest/config/yaml_keys.hpp"
#include "contest/model/groups.hpp"

namespace xorjudge::contest {
namespace {

// Returns nothing for an account that is left out.
std::optional<AccountConfig> read_account_config(const Yaml& item, Diagnostics& warnings) {
    const auto type = parse_account_type(item.at("type").text(), item.at("type").position(), warnings);
    const Yaml* enabled = item.find("enabled");
    if (!type || (enabled != nullptr && !enabled->boolean())) return std::nullopt;
    if (item.find("team") != nullptr && item.find("team_id") == nullptr)
        item.at("team").fail("unknown key 'team'; did you mean 'team_id'?");
    AccountConfig listed{
        {text_or(item, "id"), text_or(item, "username", text_or(item, "id")), *type, text_or(item, "team_id"), true},
        text_or(item, "password"),
        {{{}, text_or(item, "name"), text_or(item, "organization")}},
        item.position()};
    if (const Yaml* hidden = item.find("hidden")) listed.team.is_hidden = hidden->boolean();
    for (const char* key : {"group", "groups"}) {
        const Yaml* groups = item.find(key);
        if (groups == nullptr) continue;
        for (const Yaml& group : groups->one_or_more()) listed.team.groups.push_back(group.text());
    }
    listed.team.seat = text_or(item, "seat");
    if (const Yaml* identifiers = item.find("identifiers")) {
        for (const Yaml& identifier : identifiers->one_or_more()) listed.team.identifiers.push_back(identifier.text());
    }
    return listed;
}

void complete_account(AccountConfig& listed) {
    auto& [account, password, team, position] = listed;

    const std::string& username = account.username;
    if (username.empty() || validate_name(username) || has_substring(username, ":") || username != trimmed(username))
        throw BadInput(position, "give a username of at most 200 bytes, with no colon");
    if (account.id.empty()) account.id = is_clics_id(username) ? username : compute_digest(username).substr(0, 12);
    if (account.type != "team") account.team.clear();
    if (account.type == "team" && account.team.empty()) account.team = account.id;
    team.id = account.team;
    require_clics_id(account.id, position);
    if (!team.id.empty()) require_clics_id(team.id, position);
    Strings names{team.name, team.organization, team.seat, password};
    names.insert(names.end(), team.identifiers.begin(), team.identifiers.end());
    for (const std::string& name : names) {
        if (const auto error = validate_name(name)) throw BadInput(position, *error);
    }
}

}  // namespace

std::optional<std::string> validate_name(const std::string& name) {
    if (name.size() > 200) return "a name or a password may have at most 200 bytes";
    if (printable_line(name) != name) return "this has a control character, or is not UTF-8; save the file as UTF-8";
    return std::nullopt;
}

bool has_jury_account(const AccountConfigs& accounts) {
    return std::ranges::any_of(accounts, [](const auto& config) { return config.account.role() == Role::jury; });
}

void complete_accounts(AccountConfigs& accounts) {
    if (accounts.size() > max_accounts)
        throw BadInput(accounts[max_accounts].position, "a contest may have at most 10,000 accounts");
    Diagnostics errors;
    std::map<std::string, int> lines;
    std::map<std::string, Team> teams;  // Several accounts may share a team, and the first describes it.
    GroupSpellings spellings;
    for (AccountConfig& listed : accounts) {
        if (errors.size() >= 20) break;
        collect_errors(errors, [&] {
            complete_account(listed);
            auto& [account, password, team, position] = listed;
            for (const std::string& key : {"the username '" + lowercase(account.username), "the id '" + account.id}) {
                const auto [first, is_new] = lines.emplace(key, position.line);
                if (is_new) continue;
                if (first->second > 0)
                    throw BadInput(position, fmt::format("{}' is on line {} too", key, first->second));
                throw BadInput(position, key + "' is reserved for the jury or the staff; choose another");
            }
            try {
                team.groups = spellings.normalize(team.groups);
            } catch (const UsageError& error) {
                throw BadInput(position, error.what());
            }
            if (team.name.empty()) team.name = account.username;
            if (!team.id.empty()) team = teams.emplace(team.id, team).first->second;
        });
    }
    if (!errors.empty()) throw BadInput(std::move(errors));
}

std::optional<std::string> parse_account_type(const std::string& type, const Position& position,
                                              Diagnostics& warnings) {
    const Strings types{"team", "judge", "admin", "analyst", "staff"};
    std::string name = lowercase(type);
    if (is_one_of(name, types)) return name;
    if (name == "jury") return "judge";
    if (name == "balloon") return "staff";
    if (!is_one_of(name, {"cds", "api_reader", "api_writer", "api_source_reader", "clarification_rw"}))
        throw BadInput(position, fmt::format("the type cannot be '{}'; {}", type, did_you_mean(type, types)));
    warnings.push_back({Severity::warning, position,
                        fmt::format("this judge has no accounts of type '{}', so this one is left out", type)});
    return std::nullopt;
}

AccountConfigs read_accounts(const Yaml& list, Diagnostics& warnings) {
    if (list.items().size() > max_accounts)
        list.items()[max_accounts].fail("a contest may have at most 10,000 accounts");
    UnusedKeys unused(
        "id username password type name team_id organization group groups seat identifiers hidden enabled",
        "ip person_id externalid userid team roles email last_ip first_login_time last_login_time "
        "last_api_login_time");
    AccountConfigs accounts;
    Diagnostics errors;
    for (const Yaml& item : list.items()) {
        if (errors.size() >= 20) break;
        collect_errors(errors, [&] {
            unused.check(item);
            if (auto listed = read_account_config(item, warnings)) accounts.push_back(std::move(*listed));
        });
    }
    unused.report_to(warnings);
    collect_errors(errors, [&] { complete_accounts(accounts); });
    if (!errors.empty()) throw BadInput(std::move(errors));
    return accounts;
}

}  // namespace xorjudge::contest
