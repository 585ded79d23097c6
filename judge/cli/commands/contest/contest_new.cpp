// `judge contest new` creates a contest's folder, with its accounts and password slips.

#include <fmt/core.h>
#include <unistd.h>

#include "cli/contest_problems.hpp"
#include "cli/context.hpp"
#include "cli/new_course.hpp"
#include "contest/config/roster.hpp"
#include "contest/config/scaffold.hpp"
#include "contest/export/scoreboard_report.hpp"
#include "contest/model/ranking/ranking.hpp"
#include "contest/storage/event_store.hpp"
#include "http/certificate.hpp"

namespace xorjudge::cli {
namespace {

struct NewContestOptions {
    std::string folder;
    Strings problems;
    std::string teams;
    std::string student_list;
    NewCourseOptions course;
    contest::RosterOptions roster;
    std::string name;
    std::string start;
    std::string duration;
    std::string freeze;
    std::string penalty;  // only a contest's folder gives this
    std::string rules;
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
                         .duration = contest::parse_duration(options.duration.empty() ? "5:00:00" : options.duration),
                         .ranking = &contest::find_ranking(options.rules.empty() ? "icpc" : options.rules),
                         .is_virtual = options.is_virtual};
    if (contest::validate_name(rules.name))
        throw UsageError("the contest's name may have at most 200 bytes, and no control characters");
    if (rules.duration <= Millis::zero() || rules.duration > contest::max_contest_duration)
        throw UsageError("--duration must be more than 0, and at most 366 days");
    rules.freeze_duration = freeze_from_option(options.freeze, rules);
    if (!options.penalty.empty()) rules.penalty = contest::parse_duration(options.penalty);
    if (!options.start.empty())
        rules.start = options.start == "now" ? contest::wall_clock() : contest::parse_time(options.start, rules.zone);
    return rules;
}

// Fills in the options that the user did not give from the files of another contest. Returns what it took.
Strings take_settings(const NewContestProblems& problems, NewContestOptions& options) {
    if (!problems.source) return {};
    const formats::ContestFolder& source = *problems.source;
    Strings taken;
    const auto take = [&](const char* what, const std::string& value, std::string& option) {
        if (value.empty() || !option.empty()) return;
        option = value;
        taken.push_back(fmt::format("{} {}", what, value));
    };
    const auto take_length = [&](const char* what, const std::string& text, std::string& option, Millis min,
                                 Millis max) {
        if (text.empty() || !option.empty()) return;
        try {
            const Millis length = contest::parse_duration(text);
            if (length < min || length > max) throw UsageError(fmt::format("'{}' is out of range", text));
            take(what, replace_all(contest::format_clics_duration(length), ".000", ""), option);
        } catch (const UsageError& error) {
            print_stderr(fmt::format("note: the {} in contest.yaml is not used: {}", what, error.what()));
        }
    };
    if (!contest::validate_name(source.name)) take("name", source.name, options.name);
    const bool has_own_duration = !options.duration.empty();  // the other contest's freeze may not suit that
    take_length("duration", source.duration, options.duration, Millis(1), contest::max_contest_duration);
    if (!has_own_duration && !options.duration.empty())
        take_length("freeze", source.freeze, options.freeze, {}, contest::parse_duration(options.duration));
    take_length("penalty", source.penalty, options.penalty, {}, contest::Minutes(100'000));
    if (source.uses_scores || problems.are_all_scored)
        take("rules", problems.all_prefer_best_submission ? "ioi-best-submission" : "ioi", options.rules);
    return taken;
}

std::string taken_text(const NewContestProblems& problems, const Strings& taken) {
    if (!problems.source) return {};
    const std::string& format = problems.source->format_name;
    std::string text = format.empty() ? "Taken from the folder:\n" : "Taken from the " + format + " contest:\n";
    for (const std::string& setting : taken) text += "  " + setting + "\n";
    for (const contest::ProblemConfig& entry : problems.entries) {
        const contest::ContestProblem& problem = entry.problem;
        text += fmt::format("  {}  {} ({})\n", problem.label, problem.id,
                            problem.color.empty() ? problem.rgb : problem.color);
    }
    return text;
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

// A course may begin with no students, who then sign up.
contest::AccountConfigs accounts_from_options(const NewContestOptions& options, bool is_course) {
    if (!options.teams.empty() && !options.student_list.empty()) throw UsageError("give --teams or --roster, not both");
    if (!options.student_list.empty()) return read_student_accounts(options.student_list, options.roster.encoding);
    if (is_course && options.teams.empty()) return {};
    return teams_from_option(options.teams.empty() ? "10" : options.teams, options.roster);
}

// Refuses the options that are only for a course. For a course, it drops those that are only for a contest.
void check_options_for_rules(NewContestOptions& options, bool is_course) {
    const bool has_course_option =
        !options.student_list.empty() || !options.course.due.empty() || !options.course.late_penalty.empty();
    if (!is_course && has_course_option) throw UsageError("--roster, --due and --late-penalty need --rules course");
    if (!is_course && options.problems.empty())
        throw UsageError("--problems is required, as in --problems beginner or --problems nim,xor-swap");
    if (!is_course) return;
    if (!options.duration.empty() || !options.freeze.empty() || options.is_virtual)
        print_stderr("note: a course has no end, so --duration, --freeze and --virtual are not used; see --due");
    options.duration = options.freeze = "";
    options.course.opens = std::exchange(options.start, {});
}

std::string next_steps_text(const std::string& folder, std::size_t teams, bool is_course) {
    const std::string accounts = fs::path(folder) / "accounts.yaml";
    const std::string slips = fs::path(folder) / "slips.html";
    const std::string serve = "To start the server, run: judge contest serve " + shell_quote(folder) + "\n";
    if (!is_course)
        return fmt::format("All passwords, including the jury's, are in {}. Print {} for the teams.\n{}", accounts,
                           slips, serve);
    const std::string students = teams > 0 ? "Give each student one of the slips in " + slips + "."
                                           : "Students join through a sign-up link, which you open on the page Manage.";
    return fmt::format("The teacher signs in as jury. All passwords are in {}.\n{}\n{}", accounts, students, serve);
}

ExitCode create_contest(const CommonOptions& common, NewContestOptions options) {
    const engine::EngineSettings settings = load_engine_settings(common);
    const fs::path folder = options.folder;
    OutputFolder output(folder, {"contest new", common.force});
    if (contest::has_database(folder))
        throw UsageError(fmt::format("{} holds a contest that has been served; name a new folder", folder.string()));
    output.require_new();
    const bool is_course = !options.rules.empty() && contest::find_ranking(options.rules).is_course;
    check_options_for_rules(options, is_course);
    const NewContestProblems problems =
        is_course ? find_course_problems(options.problems, options.course, contest::host_time_zone(), settings)
                  : find_contest_problems(options.problems, contest::max_problems, settings);
    const Strings taken = is_course ? Strings{} : take_settings(problems, options);
    const contest::Rules rules =
        rules_from_options(options, fs::weakly_canonical(fs::absolute(folder / "x")).parent_path().filename());
    const auto accounts = contest::with_passwords_and_jury(accounts_from_options(options, is_course));

    write_contest_problems(problems, folder, output);
    output.add("accounts.yaml", Content::from_string(contest::accounts_yaml(accounts)), 0600);
    const http::KeyPair tls = http::make_key_pair();
    output.add(http::key_file, Content::from_string(tls.key), 0600);
    output.add(http::certificate_file, Content::from_string(tls.certificate));
    const std::string slips =
        contest::password_slips_page(rules.name, accounts, http::certificate_fingerprint(tls.certificate));
    output.add("slips.html", Content::from_string(slips), 0600);
    // This comes last, since it is what makes the folder a contest.
    output.add("contest.yaml", Content::from_string(is_course ? contest::course_yaml(rules, problems.entries)
                                                              : contest::contest_yaml(rules)));
    output.remove(output.earlier_files());
    output.commit_untracked();
    const std::size_t teams = contest::count_teams(accounts);
    const std::string slips_file = folder / "slips.html";
    Strings ids;
    for (const contest::ProblemConfig& entry : problems.entries) ids.push_back(entry.problem.id);
    if (problems.are_all_scored && options.rules.empty())
        print_stderr("note: these problems give points, which count only with `--rules ioi`");
    const Json json{{"folder", options.folder}, {"id", rules.id},      {"problems", ids},
                    {"teams", teams},           {"slips", slips_file}, {"taken", taken}};
    const std::string text = fmt::format(
        "Created {} with {} and {}.\n{}", options.folder, pluralize(ids.size(), "problem"),
        pluralize(teams, is_course ? "student" : "team"), next_steps_text(options.folder, teams, is_course));
    print(common.json ? dump_json(json) + "\n" : printable((is_course ? "" : taken_text(problems, taken)) + text));
    return ExitCode::ok;
}

}  // namespace

Subcommand contest_new_command() {
    const auto options = std::make_shared<NewContestOptions>();
    return {
        .name = "contest new",
        .summary = "Create the folder of a contest or a course, with password slips to print",
        .options =
            {{"DIR", &options->folder, "The folder to create", "DIR", true},
             {"--problems", &options->problems,
              "beginner, olympiad, icpc or xor; or problems, separated by commas; or the folder of a contest", "LIST"},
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
             {"--virtual", &options->is_virtual, "Make a virtual contest, which each team starts when it likes"},
             {"--roster", &options->student_list, "A course's students, from Moodle, Canvas or a plain list", "FILE"},
             {"--due", &options->course.due, "When a course's problems are due (default: they are for practice)",
              "TIME"},
             {"--late-penalty", &options->course.late_penalty,
              "What late work loses in a course: 20%, 10%/day or 5%/hour (default: 100%)", "RULE"}},
        .run = [options](const CommonOptions& common) { return create_contest(common, *options); },
        .common_options = with_json | with_force | with_root | with_overrides};
}

}  // namespace xorjudge::cli
