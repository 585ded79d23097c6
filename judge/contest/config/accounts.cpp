#include "contest/config/accounts.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/hash.hpp"
#include "contest/clics/objects.hpp"
#include "contest/config/settings_reader.hpp"
#include "contest/config/unused_keys.hpp"

namespace xorjudge::contest {
namespace {

// Returns nothing for an account that is left out.
std::optional<AccountConfig> read_account_config(const Yaml& item, Diagnostics& warnings) {
    const auto type = parse_account_type(item.at("type").text(), item.at("type").position(), warnings);
    const Yaml* enabled = item.find("enabled");
    if (!type || (enabled != nullptr && !enabled->boolean())) return std::nullopt;
    if (item.find("team") != nullptr && item.find("team_id") == nullptr)
        item.at("team").fail("unknown key 'team'; did you mean 'team_id'?");
    AccountConfig account_config{
        {text_or(item, "id"), text_or(item, "username", text_or(item, "id")), *type, text_or(item, "team_id"), true},
        text_or(item, "password"),
        {{{}, text_or(item, "name"), text_or(item, "organization")}},
        item.position()};
    if (const Yaml* hidden = item.find("hidden")) account_config.team.is_hidden = hidden->boolean();
    return account_config;
}

void complete_account(AccountConfig& account_config) {
    auto& [account, password, team, position] = account_config;

    const std::string& username = account.username;
    if (username.empty() || validate_name(username) || username.find(':') != std::string::npos ||
        username != trimmed(username))
        throw BadInput(position, "give a username of at most 200 bytes, with no colon");
    if (account.id.empty()) account.id = is_identifier(username) ? username : compute_digest(username).substr(0, 12);
    if (account.type != "team") account.team.clear();
    if (account.type == "team" && account.team.empty()) account.team = account.id;
    team.id = account.team;
    require_identifier(account.id, position);
    if (!team.id.empty()) require_identifier(team.id, position);
    for (const std::string& name : {team.name, team.organization, password}) {
        if (const auto error = validate_name(name)) throw BadInput(position, *error);
    }
}

}  // namespace

std::optional<std::string> validate_name(const std::string& name) {
    if (name.size() > 200) return "a name or a password may have at most 200 bytes";
    if (printable_line(name) != name) return "this has a control character, or is not UTF-8; save the file as UTF-8";
    return std::nullopt;
}

bool has_jury_account(const std::vector<AccountConfig>& account_configs) {
    return std::ranges::any_of(account_configs, [](const auto& config) { return config.account.role() == Role::jury; });
}

void complete_accounts(std::vector<AccountConfig>& account_configs) {
    if (account_configs.size() > max_accounts)
        throw BadInput(account_configs[max_accounts].position, "a contest may have at most 10,000 accounts");
    Diagnostics errors;
    std::map<std::string, int> lines;
    std::map<std::string, Team> teams;  // Several accounts may share a team, and the first describes it.
    for (AccountConfig& account : account_configs) {
        if (errors.size() >= 20) break;
        collect_errors(errors, [&] {
            complete_account(account);
            for (const std::string& key :
                 {"the username '" + lowercase(account.account.username), "the id '" + account.account.id}) {
                if (const auto [first, is_new] = lines.emplace(key, account.position.line); !is_new)
                    throw BadInput(account.position,
                                   first->second == 0 ? key + "' is reserved for the jury or the staff; choose another"
                                                      : fmt::format("{}' is on line {} too", key, first->second));
            }
            if (account.team.name.empty()) account.team.name = account.account.username;
            if (!account.team.id.empty()) account.team = teams.emplace(account.team.id, account.team).first->second;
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

std::vector<AccountConfig> read_accounts(const Yaml& list, Diagnostics& warnings) {
    if (list.items().size() > max_accounts)
        list.items()[max_accounts].fail("a contest may have at most 10,000 accounts");
    UnusedKeys unused("id username password type name team_id organization hidden enabled",
                      "ip person_id externalid userid team roles email last_ip first_login_time last_login_time "
                      "last_api_login_time");
    std::vector<AccountConfig> account_configs;
    Diagnostics errors;
    for (const Yaml& item : list.items()) {
        if (errors.size() >= 20) break;
        collect_errors(errors, [&] {
            unused.check(item);
            if (auto account_config = read_account_config(item, warnings))
                account_configs.push_back(std::move(*account_config));
        });
    }
    unused.report_to(warnings);
    collect_errors(errors, [&] { complete_accounts(account_configs); });
    if (!errors.empty()) throw BadInput(std::move(errors));
    return account_configs;
}

}  // namespace xorjudge::contest
