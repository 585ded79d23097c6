#include "contest/config/roster.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/locale/encoding_utf.hpp>
#include <span>

#include "base/files.hpp"
#include "base/secrets.hpp"
#include "contest/config/scaffold.hpp"
#include "contest/config/team_table.hpp"

namespace xorjudge::contest {
namespace {

// The number in a username such as team-022 or team22b.
std::optional<std::int64_t> number_in(const std::string& username) {
    const std::size_t start = username.find_first_of("0123456789");
    if (start == std::string::npos) return std::nullopt;
    return parse_integer(username.substr(start, username.find_last_of("0123456789") + 1 - start));
}

std::vector<Enrolment> read_icpc_table(const Table& rows, const fs::path& file, Diagnostics& warnings) {
    const bool has_accounts = lowercase(rows.front().at(0)) == "accounts";
    std::vector<Enrolment> all;
    std::map<std::pair<std::int64_t, std::string>, std::string> teams;  // their ids, by number and name
    for (const TableRow& row : std::span(rows).subspan(1)) {
        const Position position{file, row.line};
        if (!row.mistake.empty()) throw BadInput(position, row.mistake);
        if (row.width < 4) throw BadInput(position, "this needs at least four fields, with tabs between them");
        if (!has_accounts) {
            all.push_back(team_account(row.at(0), row.at(3), row.at(4), position));
            continue;
        }
        const std::string type = account_type(row.at(0), position, warnings);
        if (type.empty()) continue;
        const std::string username = row.at(2);
        std::string team;
        if (const auto number = number_in(username); number && type == "team") {
            const bool is_icpcs = username.starts_with("team-") && parse_integer(username.substr(5));
            const std::string id = is_icpcs ? std::to_string(*number) : identifier_for(username);
            team = teams.emplace(std::pair{*number, row.at(1)}, id).first->second;
        }
        all.push_back({{{}, username, type, team, true}, row.at(3), {{{}, row.at(1)}}, position});
    }
    return all;
}

std::vector<Enrolment> read_clics_list(const fs::path& file, Diagnostics& warnings) {
    const Yaml list = Yaml::read(file);
    if (!list.items().empty() && list.items().front().find("username") != nullptr) return read_accounts(list, warnings);
    std::map<std::string, std::string> organizations;
    if (const fs::path beside = file.parent_path() / "organizations.json"; fs::exists(beside)) {
        const Yaml known = Yaml::read(beside);
        for (const Yaml& one : known.items()) organizations[one.at("id").text()] = one.at("name").text();
    }
    std::vector<Enrolment> teams;
    for (const Yaml& item : list.items()) {
        const Yaml* organization = item.find("organization_id");
        const Yaml* hidden = item.find("hidden");
        teams.push_back(team_account(
            item.at("id").text(), item.at(item.find("display_name") != nullptr ? "display_name" : "name").text(),
            organization != nullptr ? organizations.emplace(organization->text(), organization->text()).first->second
                                    : "",
            item.position()));
        teams.back().team.is_hidden = hidden != nullptr && hidden->flag();
    }
    return teams;
}

constexpr const char* excels_encoding = "Windows-1252";

// Excel writes UTF-16 with a byte order mark for "Unicode Text", and the system's code page for "CSV".
std::string usual_encoding(const std::string& bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) return "UTF-16";
    const bool is_utf8 = bytes.starts_with(byte_order_mark) || boost::locale::conv::utf_to_utf<char>(bytes) == bytes;
    return is_utf8 ? "UTF-8" : excels_encoding;
}

// Other code pages cannot be told from Western Europe's, so the user is shown a name to check.
void warn_of_code_page(const std::vector<Enrolment>& teams, Diagnostics& warnings) {
    for (const Enrolment& one : teams) {
        for (const std::string& text : {one.team.name, one.team.organization, one.account.username}) {
            if (std::ranges::none_of(text, [](char c) { return static_cast<unsigned char>(c) > 127; })) continue;
            warnings.push_back({Severity::warning, one.position,
                                fmt::format("this file is not UTF-8, so it is read as {}, which gives '{}'; if that is "
                                            "wrong, name the encoding, as in --encoding Windows-1250",
                                            excels_encoding, text)});
            return;
        }
    }
}

std::vector<Enrolment> read_text_list(const fs::path& file, const RosterOptions& options, Diagnostics& warnings) {
    const std::string bytes = read_file(file);
    if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xD0\xCF\x11\xE0"))
        throw BadInput({file}, "this is a workbook; save it from the spreadsheet as 'CSV UTF-8'");
    const std::string encoding = options.encoding.empty() ? usual_encoding(bytes) : options.encoding;
    const std::string text = decoded_text(file, bytes, encoding);
    if (text.find('\0') != std::string::npos)
        throw BadInput({file}, "this is not text, or it is UTF-16; save it from the spreadsheet as 'CSV UTF-8'");
    const TableFormat icpcs{.separator = '\t', .has_quotes = false};
    const Table start = table_in(text, icpcs, 1);
    const bool is_icpc = !start.empty() && parse_integer(start.front().at(1)) &&
                         is_among(lowercase(start.front().at(0)), {"teams", "accounts", "file_version"});
    std::vector<Enrolment> teams = is_icpc ? read_icpc_table(table_in(text, icpcs), file, warnings)
                                           : read_team_table(text, options.columns, file, warnings);
    if (options.encoding.empty() && encoding == excels_encoding) warn_of_code_page(teams, warnings);
    return teams;
}

}  // namespace

std::vector<Enrolment> read_roster(const fs::path& file, const RosterOptions& options, Diagnostics& warnings) {
    if (fs::file_size(file) > mib(16).count) throw BadInput({file}, "a list of teams may have at most 16 MiB");
    std::vector<Enrolment> all = is_among(lowercase(file.extension().string()), {".json", ".yaml", ".yml"})
                                     ? read_clics_list(file, warnings)
                                     : read_text_list(file, options, warnings);
    if (all.empty()) throw BadInput({file}, "there are no teams in this file");
    complete_enrolments(all);
    return all;
}

std::size_t count_teams(const std::vector<Enrolment>& enrolments) {
    std::set<std::string> teams;
    for (const Enrolment& one : enrolments) teams.insert(one.account.team);
    teams.erase("");
    return teams.size();
}

std::vector<Enrolment> numbered_teams(std::size_t count) {
    std::vector<Enrolment> teams;
    for (std::size_t i = 1; i <= count; ++i)
        teams.push_back(team_account(std::to_string(i), fmt::format("Team {}", i), {}, {}));
    return teams;
}

std::vector<Enrolment> ready_to_sign_in(std::vector<Enrolment> enrolments) {
    if (std::ranges::none_of(enrolments, [](const Enrolment& one) { return one.account.role() == Role::jury; }))
        enrolments.insert(enrolments.begin(), Enrolment{{"jury", "jury", "admin", {}, true}});
    for (Enrolment& one : enrolments) {
        if (one.password.empty()) one.password = random_password();
    }
    complete_enrolments(enrolments);
    return enrolments;
}

}  // namespace xorjudge::contest
