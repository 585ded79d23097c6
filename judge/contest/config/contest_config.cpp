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

Yaml read_part(const fs::path& file) {
    std::error_code missing;
    if (!fs::exists(file, missing))
        throw BadInput({file}, "there is no such file; `judge contest new` makes a contest's folder");
    return Yaml::read(file);
}

// DOMjudge also has `short-name` for the id, and `letter` for the label.
Listing read_listing(const Yaml& item, std::size_t place, UnusedKeys& unused) {
    if (item.is_scalar()) {
        require_identifier(item.text(), item.position());
        return {{item.text(), label_at(place)}, item.position()};
    }
    unused.check(item);
    const std::string label = text_at(item, "label", text_at(item, "letter"));
    Task task{text_at(item, "id", text_at(item, "short-name", label)), label.empty() ? label_at(place) : label,
              text_at(item, "name"), text_at(item, "color"), text_at(item, "rgb")};
    if (task.id.empty()) item.fail("the key 'id' is missing; add it");
    require_identifier(task.id, item.position());
    if (!is_identifier(task.label)) item.fail("a label is at most 36 letters and digits");
    if (!task.rgb.empty()) {
        task.rgb = lowercase(task.rgb.starts_with('#') ? task.rgb : "#" + task.rgb);
        if ((task.rgb.size() != 4 && task.rgb.size() != 7) ||
            task.rgb.find_first_not_of("0123456789abcdef", 1) != std::string::npos)
            item.at("rgb").fail("write a colour such as '#00aaff', in quotes");
    }
    if (const Yaml* limit = item.find("time_limit"))
        task.time_limit = Span(std::llround(limit->number(0.001, 3600) * 1000));
    return {task, item.position()};
}

std::vector<Listing> read_listings(const Yaml& file, Diagnostics& errors, Diagnostics& warnings) {
    const Yaml& list = file.is_map() ? file.at("problems") : file;
    if ((list.is_map() && list.entries().empty()) || list.items().empty() || list.items().size() > most_tasks)
        list.fail("list from 1 to 100 problems, as in '- id: nim'");
    UnusedKeys unused("id label name ordinal color rgb time_limit short-name letter",
                      "uuid test_data_count max_score memory_limit output_limit code_limit package statement "
                      "attachments probid short_name externalid");
    std::multimap<std::int64_t, Listing> by_ordinal;
    std::set<std::string> ids;
    std::set<std::string> labels;
    for (const Yaml& item : list.items()) {
        collect(errors, [&] {
            Listing listing = read_listing(item, by_ordinal.size(), unused);
            if (!ids.insert(lowercase(listing.task.id)).second)
                item.fail(fmt::format("the problem '{}' is listed twice", listing.task.id));
            if (!labels.insert(lowercase(listing.task.label)).second)
                item.fail(fmt::format("two problems have the label '{}'", listing.task.label));
            const Yaml* ordinal = item.is_map() ? item.find("ordinal") : nullptr;
            by_ordinal.emplace(ordinal != nullptr ? ordinal->integer(0, 1'000'000) : std::ssize(by_ordinal) + 1,
                               std::move(listing));
        });
    }
    unused.report_to(warnings);
    std::vector<Listing> listings;
    for (auto& [ordinal, listing] : by_ordinal) listings.push_back(std::move(listing));
    return listings;
}

// Nothing for an account that is left out.
std::optional<Enrolment> read_enrolment(const Yaml& item, Diagnostics& warnings) {
    const std::string type = account_type(item.at("type").text(), item.at("type").position(), warnings);
    const Yaml* enabled = item.find("enabled");
    if (type.empty() || (enabled != nullptr && !enabled->flag())) return std::nullopt;
    if (item.find("team") != nullptr && item.find("team_id") == nullptr)
        item.at("team").fail("unknown key 'team'; did you mean 'team_id'?");
    Enrolment enrolment{
        {text_at(item, "id"), text_at(item, "username", text_at(item, "id")), type, text_at(item, "team_id"), true},
        text_at(item, "password"),
        {{{}, text_at(item, "name"), text_at(item, "organization")}},
        item.position()};
    if (const Yaml* hidden = item.find("hidden")) enrolment.team.is_hidden = hidden->flag();
    return enrolment;
}

void complete(Enrolment& enrolment) {
    auto& [account, password, team, position] = enrolment;
    const auto require = [&enrolment](bool holds, const std::string& message) {
        if (!holds) throw BadInput(enrolment.position, message);
    };
    const std::string& username = account.username;
    require(!username.empty() && objection_to_name(username).empty() && username.find(':') == std::string::npos &&
                username == trimmed(username),
            "give a username of at most 200 bytes, with no colon");
    if (account.id.empty()) account.id = is_identifier(username) ? username : digest_of(username).substr(0, 12);
    if (account.type != "team") account.team.clear();
    if (account.type == "team" && account.team.empty()) account.team = account.id;
    team.id = account.team;
    require_identifier(account.id, position);
    if (!team.id.empty()) require_identifier(team.id, position);
    for (const std::string& name : {team.name, team.organization, password})
        require(objection_to_name(name).empty(), objection_to_name(name));
}

}  // namespace

std::string label_at(std::size_t place) {
    return (place < 26 ? "" : label_at(place / 26 - 1)) + static_cast<char>('A' + place % 26);
}

std::string objection_to_name(const std::string& name) {
    if (name.size() > 200) return "a name or a password may have at most 200 bytes";
    return printable_line(name) == name ? "" : "this has a control character, or is not UTF-8; save the file as UTF-8";
}

void complete_enrolments(std::vector<Enrolment>& enrolments) {
    if (enrolments.size() > most_accounts)
        throw BadInput(enrolments[most_accounts].position, "a contest may have at most 10,000 accounts");
    Diagnostics errors;
    std::map<std::string, int> lines;
    std::map<std::string, Team> teams;  // several accounts may share one, which the first describes
    for (Enrolment& one : enrolments) {
        if (errors.size() >= 20) break;
        collect(errors, [&] {
            complete(one);
            for (const std::string& key :
                 {"the username '" + lowercase(one.account.username), "the id '" + one.account.id}) {
                if (const auto [first, is_new] = lines.emplace(key, one.position.line); !is_new)
                    throw BadInput(one.position, first->second == 0
                                                     ? key + "' is kept for the jury or the staff; choose another"
                                                     : fmt::format("{}' is on line {} too", key, first->second));
            }
            if (one.team.name.empty()) one.team.name = one.account.username;
            if (!one.team.id.empty()) one.team = teams.emplace(one.team.id, one.team).first->second;
        });
    }
    if (!errors.empty()) throw BadInput(std::move(errors));
}

std::string account_type(const std::string& type, const Position& position, Diagnostics& warnings) {
    const Words types{"team", "judge", "admin", "analyst", "staff"};
    std::string name = lowercase(type);
    if (is_among(name, types)) return name;
    if (name == "jury") return "judge";
    if (name == "balloon") return "staff";
    if (!is_among(name, {"cds", "api_reader", "api_writer", "api_source_reader", "clarification_rw"}))
        throw BadInput(position, fmt::format("the type cannot be '{}'; {}", type, suggestion(type, types)));
    warnings.push_back({Severity::warning, position,
                        fmt::format("this judge has no accounts of type '{}', so this one is left out", type)});
    return {};
}

std::vector<Enrolment> read_accounts(const Yaml& list, Diagnostics& warnings) {
    if (list.items().size() > most_accounts)
        list.items()[most_accounts].fail("a contest may have at most 10,000 accounts");
    UnusedKeys unused("id username password type name team_id organization hidden enabled",
                      "ip person_id externalid userid team roles email last_ip first_login_time last_login_time "
                      "last_api_login_time");
    std::vector<Enrolment> enrolments;
    Diagnostics errors;
    for (const Yaml& item : list.items()) {
        if (errors.size() >= 20) break;
        collect(errors, [&] {
            unused.check(item);
            if (auto enrolment = read_enrolment(item, warnings)) enrolments.push_back(std::move(*enrolment));
        });
    }
    unused.report_to(warnings);
    collect(errors, [&] { complete_enrolments(enrolments); });
    if (!errors.empty()) throw BadInput(std::move(errors));
    return enrolments;
}

Setup read_setup(const fs::path& folder) {
    Setup setup;
    Diagnostics errors;
    const Yaml settings = read_part(folder / "contest.yaml");
    std::error_code missing;
    const bool is_older_name =
        !fs::exists(folder / "problems.yaml", missing) && fs::exists(folder / "problemset.yaml", missing);
    const fs::path problems = folder / (is_older_name ? "problemset.yaml" : "problems.yaml");
    const bool lists_problems = !fs::exists(problems, missing) && settings.find("problems") != nullptr;
    read_settings(settings, lists_problems, setup, errors);
    collect(errors, [&] {
        setup.listings = read_listings(lists_problems ? settings : read_part(problems), errors, setup.warnings);
    });
    collect(errors, [&] {
        const Yaml accounts = read_part(folder / "accounts.yaml");
        if (accounts.is_null()) accounts.fail("this lists no accounts; each needs a username, a password and a type");
        setup.enrolments = read_accounts(accounts, setup.warnings);
        setup.accounts_digest = digest_of(Content::file(folder / "accounts.yaml"));
        for (const Enrolment& one : setup.enrolments) {
            if (one.password.empty())
                throw BadInput(one.position, fmt::format("give '{}' a password", one.account.username));
        }
    });
    if (!errors.empty()) throw BadInput(std::move(errors));
    return setup;
}

}  // namespace xorjudge::contest
