#include "contest/config/contest_config.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/hash.hpp"
#include "contest/clics/objects.hpp"
#include "contest/config/settings_reader.hpp"
#include "contest/config/unused_keys.hpp"

namespace xorjudge::contest {
namespace {

Yaml read_config_file(const fs::path& file) {
    std::error_code missing;
    if (!fs::exists(file, missing))
        throw BadInput({file}, "there is no such file; `judge contest new` makes a contest's folder");
    return Yaml::read(file);
}

// DOMjudge also has `short-name` for the id, and `letter` for the label.
ProblemConfig read_problem_config(const Yaml& item, std::size_t index, UnusedKeys& unused) {
    if (item.is_scalar()) {
        require_identifier(item.text(), item.position());
        return {{item.text(), default_label(index)}, item.position()};
    }
    unused.check(item);
    const std::string label = text_or(item, "label", text_or(item, "letter"));
    ContestProblem problem{text_or(item, "id", text_or(item, "short-name", label)),
                           label.empty() ? default_label(index) : label, text_or(item, "name"), text_or(item, "color"),
                           text_or(item, "rgb")};
    if (problem.id.empty()) item.fail("the key 'id' is missing; add it");
    require_identifier(problem.id, item.position());
    if (!is_identifier(problem.label)) item.fail("a label is at most 36 letters and digits");
    if (!problem.rgb.empty()) {
        problem.rgb = lowercase(problem.rgb.starts_with('#') ? problem.rgb : "#" + problem.rgb);
        if ((problem.rgb.size() != 4 && problem.rgb.size() != 7) ||
            problem.rgb.find_first_not_of("0123456789abcdef", 1) != std::string::npos)
            item.at("rgb").fail("write a colour such as '#00aaff', in quotes");
    }
    if (const Yaml* limit = item.find("time_limit"))
        problem.time_limit = Millis(std::llround(limit->number(0.001, 3600) * 1000));
    return {problem, item.position()};
}

std::vector<ProblemConfig> read_problem_configs(const Yaml& file, Diagnostics& errors, Diagnostics& warnings) {
    const Yaml& list = file.is_map() ? file.at("problems") : file;
    if ((list.is_map() && list.entries().empty()) || list.items().empty() || list.items().size() > max_problems)
        list.fail("list from 1 to 100 problems, as in '- id: nim'");
    UnusedKeys unused("id label name ordinal color rgb time_limit short-name letter",
                      "uuid test_data_count max_score memory_limit output_limit code_limit package statement "
                      "attachments probid short_name externalid");
    std::multimap<std::int64_t, ProblemConfig> by_ordinal;
    std::set<std::string> ids;
    std::set<std::string> labels;
    for (const Yaml& item : list.items()) {
        collect_errors(errors, [&] {
            ProblemConfig problem_config = read_problem_config(item, by_ordinal.size(), unused);
            if (!ids.insert(lowercase(problem_config.problem.id)).second)
                item.fail(fmt::format("the problem '{}' is listed twice", problem_config.problem.id));
            if (!labels.insert(lowercase(problem_config.problem.label)).second)
                item.fail(fmt::format("two problems have the label '{}'", problem_config.problem.label));
            const Yaml* ordinal = item.is_map() ? item.find("ordinal") : nullptr;
            by_ordinal.emplace(ordinal != nullptr ? ordinal->integer(0, 1'000'000) : std::ssize(by_ordinal) + 1,
                               std::move(problem_config));
        });
    }
    unused.report_to(warnings);
    std::vector<ProblemConfig> problem_configs;
    for (auto& [ordinal, problem_config] : by_ordinal) problem_configs.push_back(std::move(problem_config));
    return problem_configs;
}

// Nothing for an account that is left out.
std::optional<AccountConfig> read_account_config(const Yaml& item, Diagnostics& warnings) {
    const std::string type = parse_account_type(item.at("type").text(), item.at("type").position(), warnings);
    const Yaml* enabled = item.find("enabled");
    if (type.empty() || (enabled != nullptr && !enabled->boolean())) return std::nullopt;
    if (item.find("team") != nullptr && item.find("team_id") == nullptr)
        item.at("team").fail("unknown key 'team'; did you mean 'team_id'?");
    AccountConfig account_config{
        {text_or(item, "id"), text_or(item, "username", text_or(item, "id")), type, text_or(item, "team_id"), true},
        text_or(item, "password"),
        {{{}, text_or(item, "name"), text_or(item, "organization")}},
        item.position()};
    if (const Yaml* hidden = item.find("hidden")) account_config.team.is_hidden = hidden->boolean();
    return account_config;
}

void complete_account(AccountConfig& account_config) {
    auto& [account, password, team, position] = account_config;
    const auto require = [&account_config](bool holds, const std::string& message) {
        if (!holds) throw BadInput(account_config.position, message);
    };
    const std::string& username = account.username;
    require(!username.empty() && !validate_name(username) && username.find(':') == std::string::npos &&
                username == trimmed(username),
            "give a username of at most 200 bytes, with no colon");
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

std::string default_label(std::size_t index) {
    return (index < 26 ? "" : default_label(index / 26 - 1)) + static_cast<char>('A' + index % 26);
}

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
    std::map<std::string, Team> teams;  // several accounts may share one, which the first describes
    for (AccountConfig& account : account_configs) {
        if (errors.size() >= 20) break;
        collect_errors(errors, [&] {
            complete_account(account);
            for (const std::string& key :
                 {"the username '" + lowercase(account.account.username), "the id '" + account.account.id}) {
                if (const auto [first, is_new] = lines.emplace(key, account.position.line); !is_new)
                    throw BadInput(account.position, first->second == 0
                                                         ? key + "' is kept for the jury or the staff; choose another"
                                                         : fmt::format("{}' is on line {} too", key, first->second));
            }
            if (account.team.name.empty()) account.team.name = account.account.username;
            if (!account.team.id.empty()) account.team = teams.emplace(account.team.id, account.team).first->second;
        });
    }
    if (!errors.empty()) throw BadInput(std::move(errors));
}

std::string parse_account_type(const std::string& type, const Position& position, Diagnostics& warnings) {
    const Strings types{"team", "judge", "admin", "analyst", "staff"};
    std::string name = lowercase(type);
    if (is_one_of(name, types)) return name;
    if (name == "jury") return "judge";
    if (name == "balloon") return "staff";
    if (!is_one_of(name, {"cds", "api_reader", "api_writer", "api_source_reader", "clarification_rw"}))
        throw BadInput(position, fmt::format("the type cannot be '{}'; {}", type, did_you_mean(type, types)));
    warnings.push_back({Severity::warning, position,
                        fmt::format("this judge has no accounts of type '{}', so this one is left out", type)});
    return {};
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

ContestConfig read_contest_config(const fs::path& folder) {
    ContestConfig config;
    Diagnostics errors;
    const Yaml settings = read_config_file(folder / "contest.yaml");
    std::error_code missing;
    const bool is_older_name =
        !fs::exists(folder / "problems.yaml", missing) && fs::exists(folder / "problemset.yaml", missing);
    const fs::path problems_file = folder / (is_older_name ? "problemset.yaml" : "problems.yaml");
    const bool lists_problems = !fs::exists(problems_file, missing) && settings.find("problems") != nullptr;
    read_contest_settings(settings, lists_problems, config, errors);
    collect_errors(errors, [&] {
        config.problems =
            read_problem_configs(lists_problems ? settings : read_config_file(problems_file), errors, config.warnings);
    });
    collect_errors(errors, [&] {
        const Yaml accounts = read_config_file(folder / "accounts.yaml");
        if (accounts.is_null()) accounts.fail("this lists no accounts; each needs a username, a password and a type");
        config.accounts = read_accounts(accounts, config.warnings);
        config.accounts_digest = compute_digest(Content::from_file(folder / "accounts.yaml"));
        for (const AccountConfig& account : config.accounts) {
            if (account.password.empty())
                throw BadInput(account.position, fmt::format("give '{}' a password", account.account.username));
        }
    });
    if (!errors.empty()) throw BadInput(std::move(errors));
    return config;
}

}  // namespace xorjudge::contest
