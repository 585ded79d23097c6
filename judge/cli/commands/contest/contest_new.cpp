// `judge contest new` creates a contest's folder, with its accounts and password slips.

#include <fmt/core.h>
#include <unistd.h>

#include "cli/context.hpp"
#include "contest/config/problem_links.hpp"
#include "contest/config/roster.hpp"
#include "contest/config/scaffold.hpp"
#include "contest/export/scoreboard_report.hpp"
#include "contest/model/ranking/ranking.hpp"
#include "contest/storage/event_store.hpp"
#include "formats/zip.hpp"
#include "http/certificate.hpp"

namespace xorjudge::cli {
namespace {

struct NewContestOptions {
    std::string folder;
    Strings problems;
    std::string teams = "10";
    contest::RosterOptions roster;
    std::string name;
    std::string start;
    std::string duration = "5:00:00";
    std::string freeze;
    std::string rules = "icpc";
    bool is_virtual = false;
};

using contest::Millis;

Millis freeze_from_option(const std::string& given, const contest::Rules& rules) {
    if (given == "0" || (given.empty() && !rules.ranking->freezes_by_default)) return {};
    if (given.empty()) return std::min(std::chrono::floor<contest::Minutes>(rules.duration / 5), contest::Minutes(60));
    const Millis freeze = contest::parse_duration(given);
    if (freeze < Millis::zero() || freeze > rules.duration) throw UsageError("--freeze must be from 0 to the duration");
    return freeze;
}

contest::Rules rules_from_options(const NewContestOptions& options, const std::string& folder_name) {
    contest::Rules rules{.id = contest::to_clics_id(folder_name),
                         .name = options.name.empty() ? folder_name : options.name,
                         .zone = contest::host_time_zone(),
                         .duration = contest::parse_duration(options.duration),
                         .ranking = &contest::find_ranking(options.rules),
                         .is_virtual = options.is_virtual};
    if (contest::validate_name(rules.name))
        throw UsageError("the contest's name may have at most 200 bytes, and no control characters");
    if (rules.duration <= Millis::zero() || rules.duration > contest::max_contest_duration)
        throw UsageError("--duration must be more than 0, and at most 366 days");
    rules.freeze_duration = freeze_from_option(options.freeze, rules);
    if (!options.start.empty())
        rules.start = options.start == "now" ? contest::wall_clock() : contest::parse_time(options.start, rules.zone);
    return rules;
}

std::vector<contest::AccountConfig> teams_from_option(const std::string& given, const contest::RosterOptions& options) {
    const auto count = parse_integer(given);
    if (count && *count >= 1 && std::cmp_less(*count, contest::max_accounts))
        return contest::numbered_teams(static_cast<std::size_t>(*count));
    if (!fs::is_regular_file(given))
        throw UsageError(fmt::format("--teams takes a number from 1 to 9,999, or a file; '{}' is neither", given));
    Diagnostics warnings;
    std::vector<contest::AccountConfig> teams = contest::read_roster(given, options, warnings);
    write_all(STDERR_FILENO, report::Style::detect(STDERR_FILENO).diagnostics(warnings));
    return teams;
}

ExitCode create_contest(const CommonOptions& common, const NewContestOptions& options) {
    const engine::EngineSettings settings = load_engine_settings(common);
    const fs::path folder = options.folder;
    OutputFolder output(folder, {"contest new", common.force});
    if (contest::has_database(folder))
        throw UsageError(fmt::format("{} holds a contest that has been served; name a new folder", folder.string()));
    output.require_new();
    const contest::Rules rules =
        rules_from_options(options, fs::weakly_canonical(fs::absolute(folder / "x")).parent_path().filename());
    const auto accounts = contest::with_passwords_and_jury(teams_from_option(options.teams, options.roster));
    Strings ids;
    std::map<std::string, fs::path> links;
    for (const std::string& name : split(join(options.problems, ","), ',')) {
        if (trimmed(name).empty()) continue;
        const Problem problem = open_problem(std::string(trimmed(name)), settings);
        const std::string id = contest::to_clics_id(problem.id);
        if (is_one_of(lowercase(id), split(lowercase(join(ids, " ")), ' ')))
            throw UsageError(fmt::format("two of the problems are named {}", id));
        ids.push_back(id);
        const fs::path package = fs::canonical(problem.origin);
        if (package != fs::weakly_canonical(settings.bundled_folder / "problems" / id))
            links[formats::is_zip(package) ? id + ".zip" : id] = package;
    }
    if (ids.empty() || ids.size() > contest::max_problems)
        throw UsageError("name from 1 to 100 problems, as in --problems nim,xor-swap");

    output.add("problems.yaml", Content::from_string(contest::problems_yaml(ids)));
    output.add("accounts.yaml", Content::from_string(contest::accounts_yaml(accounts)), 0600);
    const http::KeyPair tls = http::make_key_pair();
    output.add(http::key_file, Content::from_string(tls.key), 0600);
    output.add(http::certificate_file, Content::from_string(tls.certificate));
    const std::string slips =
        contest::password_slips_page(rules.name, accounts, http::certificate_fingerprint(tls.certificate));
    output.add("slips.html", Content::from_string(slips), 0600);
    for (const std::string& id : ids) {
        // With --force, a link from the earlier contest must not replace the problem that is named now.
        for (const std::string& link : {"problems/" + id, fmt::format("problems/{}.zip", id)}) {
            if (fs::is_symlink(folder / link)) output.remove({link});
        }
    }
    contest::add_problem_links(output, folder, links);
    // This comes last, since it is what makes the folder a contest.
    output.add("contest.yaml", Content::from_string(contest::contest_yaml(rules)));
    output.remove(output.earlier_files());
    output.commit_untracked();
    const std::size_t teams = contest::count_teams(accounts);
    const std::string slips_file = folder / "slips.html";
    const Json json{
        {"folder", options.folder}, {"id", rules.id}, {"problems", ids}, {"teams", teams}, {"slips", slips_file}};
    const std::string text = fmt::format(
        "Created {} with {} and {}.\nAll passwords, including the jury's, are in {}. Print {} for the teams.\n"
        "To start the server, run: judge contest serve {}\n",
        options.folder, pluralize(ids.size(), "problem"), pluralize(teams, "team"), (folder / "accounts.yaml").string(),
        slips_file, shell_quote(options.folder));
    print(common.json ? dump_json(json) + "\n" : printable(text));
    return ExitCode::ok;
}

}  // namespace

Subcommand contest_new_command() {
    const auto options = std::make_shared<NewContestOptions>();
    return {
        .name = "contest new",
        .summary = "Create a contest's folder, with password slips to print",
        .options =
            {{"DIR", &options->folder, "The folder to create", "DIR", true},
             {"--problems", &options->problems, "The problems' names or paths, separated by commas", "LIST", true},
             {"--teams", &options->teams, "A number of teams (default: 10), or a CSV, TSV or ICPC team list", "FILE"},
             {"--name-column", &options->roster.columns.name,
              "The heading or number of the column of team names; give it twice to join two columns", "COLUMN"},
             {"--organization-column", &options->roster.columns.organization, "The column of organizations", "COLUMN"},
             {"--encoding", &options->roster.encoding, "The team list's encoding (default: UTF-8, or Windows-1252)",
              "NAME"},
             {"--name", &options->name, "The contest's title (default: the folder's name)", "TEXT"},
             {"--start", &options->start, "'now' or a time like '2030-03-28 10:00' (default: the jury starts it)",
              "TIME"},
             {"--duration", &options->duration, "The contest's length, like 90m (default: 5:00:00)", "LENGTH"},
             {"--freeze", &options->freeze,
              "Freeze this long before the end (ICPC default: 20% of the contest, at most 1h)", "LENGTH"},
             choice_option("--rules", &options->rules, "How teams are ranked (default: icpc)", "RULES",
                           contest::ranking_names()),
             {"--virtual", &options->is_virtual, "Make a virtual contest, which each team starts when it likes"}},
        .run = [options](const CommonOptions& common) { return create_contest(common, *options); },
        .common_options = with_json | with_force | with_root};
}

}  // namespace xorjudge::cli
