// Test data in the older ICPC versions: legacy grading, and how generators.yaml is combined with data/.
#include <fmt/core.h>

#include "formats/icpc/add_test_case.hpp"
#include "formats/icpc/generators/rule_reader.hpp"
#include "formats/icpc/reader_steps.hpp"
#include "problem/default_checker.hpp"

namespace xorjudge::formats {
namespace {

void read_range(const Yaml& node, GradedFolder& folder) {
    const Strings ends = split_words(node.text());
    const auto is_end = [](const std::string& text) {
        return parse_float(text) || is_one_of(lowercase(text), {"inf", "+inf", "-inf"});
    };
    if (ends.size() != 2 || !std::ranges::all_of(ends, is_end)) node.fail("'range' must be two numbers, such as 0 100");
    folder.min_score = parse_float(ends[0]);
    folder.max_score = parse_float(ends[1]);
}

GradedFolder read_graded_folder(GradedFolder folder, const Yaml& yaml, Problem& problem) {
    if (const Yaml* mode = yaml.find("on_reject")) folder.stops_on_reject = mode->choice({"break", "continue"}) == 0;
    if (const Yaml* score = yaml.find("accept_score")) folder.accept_score = score->number(-1e300, 1e300);
    if (const Yaml* score = yaml.find("reject_score")) folder.reject_score = score->number(-1e300, 1e300);
    if (const Yaml* range = yaml.find("range")) read_range(*range, folder);
    if (const Yaml* kind = yaml.find("grading")) {
        folder.has_custom_grader = kind->choice({"default", "custom"}) == 1;
        if (folder.has_custom_grader && !problem.legacy_grader)
            kind->fail("'grading: custom' needs a program in graders/");
    }
    const auto flags = std::ranges::find(yaml.entries(), "grader_flags", &Yaml::key);
    if (flags == yaml.entries().end()) return folder;
    folder.flags = flags->is_null() ? Strings{} : split_words(flags->text());
    for (const std::string& flag : folder.has_custom_grader ? Strings{} : folder.flags) {
        if (!is_one_of(flag, default_grader_flags()))
            problem.warn(flags->position(), fmt::format("the default grader ignores '{}'; {}", flag,
                                                        did_you_mean(flag, default_grader_flags())));
    }
    return folder;
}

std::size_t count_cases_under(const CaseListing& listing, const std::string& top) {
    return static_cast<std::size_t>(std::ranges::count_if(listing.cases, [&](const auto& entry) {
        return entry.first.starts_with(top + "/") && (entry.second.input || entry.second.generator_call) &&
               !fs::path(entry.first).filename().string().starts_with(added_case_prefix);
    }));
}

// Tools have numbered test cases in several ways, so the names in data/ need not match those of the rules. A folder is
// complete if it has as many test cases as there are rules for it.
void merge_rules(CaseListing& listing, CaseListing rules) {
    for (const auto& [name, test] : rules.cases) {
        // The copy of a test case in data/ must not show what its rule hides.
        if (const auto shipped = listing.cases.find(name); shipped != listing.cases.end()) {
            shipped->second.overrides.insert(test.overrides.begin(), test.overrides.end());
            if (!shipped->second.output) shipped->second.output = test.output;
        } else if (!test.input && !test.generator_call) {
            listing.cases.emplace(name, test);
        }
    }
    for (const std::string& top : data_folders()) {
        if (count_cases_under(listing, top) >= count_cases_under(rules, top)) continue;
        for (auto& [name, test] : rules.cases) {
            if (!name.starts_with(top + "/") || (listing.cases.contains(name) && listing.cases.at(name).answer))
                continue;
            listing.cases.insert_or_assign(name, std::move(test));
            if (rules.case_yaml.contains(name)) listing.case_yaml.insert_or_assign(name, rules.case_yaml.at(name));
        }
    }
    listing.group_yaml.merge(rules.group_yaml);
}

}  // namespace

bool has_legacy_grading(const CaseListing& listing, const Problem& problem) {
    if (!problem.is_scored || is_icpc_2025(problem)) return false;
    const auto any_has = [&](const Strings& keys) {
        return std::ranges::any_of(listing.group_yaml, [&](const auto& entry) {
            return std::ranges::any_of(keys, [&](const std::string& key) { return entry.second.find(key) != nullptr; });
        });
    };
    if (any_has({"max_score", "score_aggregation", "require_pass", "scoring"})) return false;
    return is_icpc_legacy(problem) || any_has({"on_reject", "grader_flags", "accept_score", "range"});
}

void read_legacy_grading(const CaseListing& listing, Problem& problem) {
    LegacyGrading grading = problem.legacy_grading.value_or(LegacyGrading{});
    std::map<std::string, std::size_t> indexes;
    // Adds the folder, after its parents, when its first test case is reached.
    const std::function<std::size_t(const std::string&)> folder_index = [&](const std::string& name) {
        if (const auto known = indexes.find(name); known != indexes.end()) return known->second;
        const std::size_t parent = name.empty() ? 0 : folder_index(parent_path(name));
        GradedFolder folder = name.empty() ? GradedFolder{} : grading.folders[parent];
        std::erase(folder.flags, "ignore_sample");  // which means nothing below the top
        if (listing.group_yaml.contains(name))
            folder = read_graded_folder(folder, listing.group_yaml.at(name), problem);
        folder.name = name;
        folder.parent = parent;
        folder.first_case = grading.folder_of_case.size();
        if (parent_path(name) == "secret") problem.groups.push_back({name, Aggregation::sum, folder.max_score});
        grading.folders.push_back(std::move(folder));
        return indexes[name] = grading.folders.size() - 1;
    };
    for (std::size_t i = 0; i < problem.cases.size(); ++i) {
        TestCase& test = problem.cases[i];
        std::size_t at = grading.folder_of_case.emplace_back(folder_index(parent_path(test.name)));
        for (; at != 0; at = grading.folders[at].parent) grading.folders[at].end_case = i + 1;
        grading.folders.front().end_case = i + 1;
        if (test.name.starts_with(problem.groups.back().name + "/")) test.group = problem.groups.size() - 1;
    }
    if (!grading.folders.empty()) problem.groups[secret_group].max_score = grading.folders.front().max_score;
    problem.legacy_grading = std::move(grading);
}

void add_missing_cases(PackageDir& dir, Problem& problem, CaseListing& listing) {
    CaseListing rules{.cases = listing.cases};
    Diagnostics errors;
    const std::size_t earlier_warnings = problem.warnings.size();
    collect_errors(errors, [&] { add_generated_cases(dir, problem, rules); });
    std::erase_if(rules.cases, [](const auto& entry) { return !entry.second.from_generator_rule; });
    if (!errors.empty() && count_cases_under(listing, "secret") == 0) throw BadInput(std::move(errors));
    if (errors.empty()) {
        merge_rules(listing, std::move(rules));
    } else {
        problem.warnings.resize(earlier_warnings);
        problem.warn(errors.front().position, "only the test cases in data/ are judged: " + errors.front().message);
    }
    for (auto& [name, test] : listing.cases) {
        const bool is_judged = name.starts_with("sample/") || name.starts_with("secret/");
        if (!is_judged || !test.input || test.from_generator_rule || test.answer || !problem.answers_are_outputs)
            continue;
        test.answer_solution = RuleReader(dir, problem, Yaml()).default_answer_solution();
        test.from_generator_rule = test.answer_solution.has_value();
        if (test.answer_solution)
            problem.warn(test.origin, "this has no .ans file, so an accepted solution gives the answer");
    }
}

}  // namespace xorjudge::formats
