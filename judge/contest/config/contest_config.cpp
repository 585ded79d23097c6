#include "contest/config/contest_config.hpp"

#include <fmt/core.h>

#include <cmath>

#include "base/case_folding.hpp"
#include "base/hash.hpp"
#include "contest/clics/objects.hpp"
#include "contest/config/course_settings.hpp"
#include "contest/config/yaml_keys.hpp"
#include "contest/model/groups.hpp"

namespace xorjudge::contest {
namespace {

Yaml read_config_file(const fs::path& file) {
    if (!path_exists(file))
        throw BadInput({file}, "there is no such file; `judge contest new` creates a contest's folder");
    return Yaml::read(file);
}

Millis read_listed_time_limit(const Yaml& limit) {
    if (!parse_decimal(limit.text()))
        limit.fail("'time_limit' must be a number of seconds, such as 1.5, or the word 'fit'");
    return Millis(std::llround(limit.number(0.001, 3600) * 1000));
}

// A contest has one start and one end. If it ignored an opening time, it would show the problem too early.
void refuse_course_keys(const Yaml& item) {
    for (const char* key : {"opens", "due", "late_penalty"}) {
        if (const Yaml* value = item.find(key))
            value->fail(
                fmt::format("only a course has '{}'; remove it, or write 'rules: course' in contest.yaml", key));
    }
}

// DOMjudge also has `short-name` for the id, and `letter` for the label.
ProblemConfig read_problem_config(const Yaml& item, std::size_t index, const ContestConfig& config,
                                  UnusedKeys& unused) {
    if (item.is_scalar()) {
        require_clics_id(item.text(), item.position());
        return {{item.text(), default_label(index)}, item.position()};
    }
    unused.check(item);
    const std::string label = text_or(item, "label", text_or(item, "letter"));
    ContestProblem problem{text_or(item, "id", text_or(item, "short-name", label)),
                           label.empty() ? default_label(index) : label, text_or(item, "name"), text_or(item, "color"),
                           text_or(item, "rgb")};
    if (problem.id.empty()) item.fail("the key 'id' is missing; add it");
    require_clics_id(problem.id, item.position());
    if (!is_clics_id(problem.label)) item.fail("a label is at most 36 letters and digits");
    if (!problem.rgb.empty()) {
        problem.rgb = lowercase(problem.rgb.starts_with('#') ? problem.rgb : "#" + problem.rgb);
        if ((problem.rgb.size() != 4 && problem.rgb.size() != 7) ||
            problem.rgb.find_first_not_of("0123456789abcdef", 1) != std::string::npos)
            item.at("rgb").fail("write a colour such as '#00aaff', in quotes");
    }
    ProblemOverrides overrides{.input_file = text_or(item, "input_file"), .output_file = text_or(item, "output_file")};
    if (const Yaml* limit = item.find("time_limit")) {
        overrides.fits_time_limit = lowercase(limit->text()) == "fit";
        if (!overrides.fits_time_limit) overrides.time_limit = problem.time_limit = read_listed_time_limit(*limit);
    }
    if (const Yaml* limit = item.find("memory_limit"))
        overrides.memory_limit = mib(static_cast<std::uint64_t>(limit->integer(1, 1 << 20)));
    if (const Yaml* tolerance = item.find("tolerance")) overrides.tolerance = tolerance->number(0, 1e18);
    if (config.settings.is_course()) {
        problem.assignment = read_assignment(item, config.sets, config.settings.zone);
    } else {
        refuse_course_keys(item);
    }
    return {problem, item.position(), overrides};
}

std::vector<ProblemConfig> read_problem_configs(const Yaml& file, ContestConfig& config, Diagnostics& errors) {
    const bool is_course = config.settings.is_course();
    const std::size_t max_count = is_course ? max_course_problems : max_problems;
    const Yaml& list = file.is_map() ? file.at("problems") : file;
    if ((list.is_map() && list.entries().empty()) || list.items().empty() || list.items().size() > max_count)
        list.fail(fmt::format("list from 1 to {} problems, as in '- id: nim'", max_count));
    UnusedKeys unused(
        "id label name ordinal color rgb time_limit memory_limit input_file output_file tolerance short-name letter " +
            (is_course ? std::string("set ") + assignment_keys : ""),
        "uuid test_data_count max_score output_limit code_limit package statement "
        "attachments probid short_name externalid");
    std::multimap<std::int64_t, ProblemConfig> by_ordinal;
    std::set<std::string> ids;
    std::set<std::string> labels;
    for (const Yaml& item : list.items()) {
        collect_errors(errors, [&] {
            ProblemConfig listed = read_problem_config(item, by_ordinal.size(), config, unused);
            if (!ids.insert(lowercase(listed.problem.id)).second)
                item.fail(fmt::format("the problem '{}' is listed twice", listed.problem.id));
            if (!labels.insert(lowercase(listed.problem.label)).second)
                item.fail(fmt::format("two problems have the label '{}'", listed.problem.label));
            const Yaml* ordinal = item.is_map() ? item.find("ordinal") : nullptr;
            by_ordinal.emplace(ordinal != nullptr ? ordinal->integer(0, 1'000'000) : std::ssize(by_ordinal) + 1,
                               std::move(listed));
        });
    }
    unused.report_to(config.warnings);
    std::vector<ProblemConfig> problem_configs;
    for (auto& [ordinal, listed] : by_ordinal) problem_configs.push_back(std::move(listed));
    return problem_configs;
}

// Spells the groups that contest.yaml names as accounts.yaml does. The jury may yet put teams in an unknown one.
void match_group_names(Strings& names, const char* key, ContestConfig& config) {
    if (names.empty()) return;
    std::vector<TeamInfo> teams;
    for (const AccountConfig& account : config.accounts) teams.push_back(account.team);
    const Strings known = group_names(teams);
    for (std::string& name : names) {
        name = join(split_words(name), " ");
        const auto found = std::ranges::find(known, fold_case_and_accents(name), fold_case_and_accents);
        if (found != known.end()) {
            name = *found;
            continue;
        }
        const std::string advice = known.empty() ? "give teams a 'group' there" : did_you_mean(name, known);
        config.warnings.push_back({Severity::warning, config.positions.at(key),
                                   fmt::format("no team in accounts.yaml is in the group '{}'; {}", name, advice)});
    }
}

}  // namespace

std::string default_label(std::size_t index) {
    return (index < 26 ? "" : default_label(index / 26 - 1)) + static_cast<char>('A' + index % 26);
}

ContestConfig read_contest_config(const fs::path& folder) {
    ContestConfig config;
    Diagnostics errors;
    const Yaml settings = read_config_file(folder / "contest.yaml");
    const bool is_older_name = !path_exists(folder / "problems.yaml") && path_exists(folder / "problemset.yaml");
    const fs::path problems_file = folder / (is_older_name ? "problemset.yaml" : "problems.yaml");
    const bool lists_problems = !path_exists(problems_file) && settings.find("problems") != nullptr;
    read_contest_settings(settings, lists_problems, config, errors);
    // With a mistake in a course's sets or its time zone, every problem would give an error too.
    if (config.settings.is_course() && !errors.empty()) throw BadInput(std::move(errors));
    collect_errors(errors, [&] {
        config.problems =
            read_problem_configs(lists_problems ? settings : read_config_file(problems_file), config, errors);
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
    match_group_names(config.settings.guest_groups, "guest_groups", config);
    match_group_names(config.settings.medals.groups, "medals", config);
    return config;
}

}  // namespace xorjudge::contest
