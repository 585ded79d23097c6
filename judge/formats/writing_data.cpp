// The part of writing.hpp that concerns cases, their settings and their scores.
#include <fmt/core.h>
#include <algorithm>
#include <cmath>
#include <set>
#include "formats/listing.hpp"
#include "formats/settings_writing.hpp"
#include "formats/tree.hpp"
#include "formats/writing.hpp"
#include "problem/scoring.hpp"

namespace xorjudge {
namespace {

std::string number_or(const std::optional<double>& number, const char* otherwise) {
    return number ? fmt::format("{}", *number) : otherwise;
}

// The ICPC format orders cases and groups by their names, and the others by a list.
Problem with_ordered_names(Problem problem) {
    const auto numbered = [](std::size_t index, std::size_t count, const std::string& path) {
        std::string name = fs::path(path).filename();
        std::erase_if(name, [](char c) { return !is_word(c) && c != '-'; });
        return fmt::format("{:0{}}-{}", index + 1, std::to_string(count).size(), name);
    };
    for (std::size_t g = secret_group + 1; g < problem.groups.size(); ++g)
        problem.groups[g].name = "secret/" + numbered(g - 2, problem.groups.size(), problem.groups[g].name);
    std::vector<Case> samples;
    for (std::size_t i = 0; i < problem.cases.size(); ++i) {
        Case& test = problem.cases[i];
        if (test.name.starts_with("sample/") && test.group != sample_group)
            samples.emplace_back(test).group = sample_group;
        test.name = problem.groups[test.group].name + "/" + numbered(i, problem.cases.size(), test.name);
    }
    problem.cases.insert(problem.cases.begin(), samples.begin(), samples.end());
    return problem;
}

// The usual ways to use the default grader: all of a subtask or nothing, or so much for each case.
Problem with_grading_as_groups(Problem problem, const WrittenPackage& package) {
    const Grading grading = *std::exchange(problem.grading, std::nullopt);
    const auto refuse = [&](const std::string& folder) {
        package.refuse(fmt::format("the way that data/{} is graded (legacy can)", folder));
    };
    if (problem.checker_gives_scores || grading.minimizes) refuse("");
    double total = 0;
    for (const GradedFolder& folder : grading.folders) {
        const auto has = [&](const char* flag) { return is_among(flag, folder.flags); };
        const auto group = std::ranges::find(problem.groups, folder.name, &Group::name);
        if (folder.is_custom || folder.reject_score != 0 || has("avg") || has("max")) refuse(folder.name);
        if (folder.name == "sample" && folder.accept_score != 0 &&
            !is_among("ignore_sample", grading.folders.front().flags))
            refuse(folder.name);
        if (folder.name.empty() && (has("min") || folder.breaks)) refuse(folder.name);
        if (folder.name.empty() || folder.name == "sample") continue;
        const bool keeps_points =
            !folder.breaks && !has("min") && (has("accept_if_any_accepted") || has("always_accept"));
        const bool has_groups = folder.name == "secret" && problem.groups.size() > 2;
        if (group == problem.groups.end() || (!keeps_points && (has_groups || !has("min")))) refuse(folder.name);
        if (has_groups && std::ranges::count(problem.cases, secret_group, &Case::group) > 0) refuse(folder.name);
        if (has_groups) continue;
        group->aggregation = keeps_points ? Aggregation::sum : Aggregation::pass_fail;
        group->case_count = folder.end_case - folder.first_case;
        group->max_score = folder.accept_score * (keeps_points ? static_cast<double>(group->case_count) : 1);
        total += *group->max_score;
    }
    problem.groups[secret_group].max_score = total;
    if (problem.groups.size() > 2) problem.groups[secret_group].aggregation = Aggregation::sum;
    return problem;
}

class DataWriter {
public:
    DataWriter(const Problem& problem, WrittenPackage& package) : problem_(problem), package_(package) {}

    void write() {
        for (const Case& test : problem_.cases) {
            const Group& group = problem_.groups[test.group];
            if (problem_.scoring && group.aggregation != Aggregation::pass_fail && test.points &&
                std::abs(*test.points * static_cast<double>(group.case_count) - *group.max_score) > 1e-9)
                package_.refuse("cases of unequal points in " + group.name);
        }
        package_.is_legacy() ? write_legacy() : write_current();
        for (const auto& [folder, text] : yaml_) {
            if (!text.empty())
                package_.add(fs::path("data") / folder / (package_.is_legacy() ? "testdata.yaml" : "test_group.yaml"),
                             text);
        }
        Tree tree(problem_);
        for (const fs::path name : problem_.uses_testlib() ? Words{} : tree.names("data/sample")) {
            const bool is_shown =
                name.extension() == ".interaction" ||
                (!package_.is_legacy() && is_among(name.extension().string(), {".statement", ".download"}));
            if (is_shown && tree.has_file("data/sample" / name))
                package_.files.push_back({"data/sample" / name, tree.file("data/sample" / name)});
        }
    }

private:
    void add_files(const Case& test, const std::string& name) {
        const std::string base = "data/" + name;
        package_.files.push_back({base + ".in", *test.input});
        if (test.answer) package_.files.push_back({base + ".ans", *test.answer});
        if (test.output && !package_.is_legacy()) package_.files.push_back({base + ".out", *test.output});
        for (const File& file : test.files) package_.files.push_back({base + ".files/" + file.name, file.content});
    }

    void write_current() {
        for (std::size_t g = secret_group; problem_.scoring && g < problem_.groups.size(); ++g) {
            const Group& group = problem_.groups[g];
            if (group.max_score && std::abs(*group.max_score - std::round(*group.max_score)) > 1e-6)
                package_.refuse("a max_score that is no whole number, in " + group.name);
            Words required;
            for (const std::size_t other : group.required) {
                if (problem_.groups[other].aggregation != Aggregation::pass_fail)
                    package_.refuse("a dependency on " + problem_.groups[other].name +
                                    ", which gives points for each case");
                required.push_back(problem_.groups[other].name);
            }
            constexpr std::array modes{"pass-fail", "sum", "min"};
            yaml_[group.name] =
                fmt::format("max_score: {}\nscore_aggregation: {}\n{}",
                            group.max_score ? std::to_string(std::llround(*group.max_score)) : "unbounded",
                            modes.at(static_cast<std::size_t>(group.aggregation)),
                            required.empty() ? "" : "require_pass: " + yaml_list(required) + "\n");
        }
        // A group has the settings of its first case, and a case that differs has its own.
        std::map<std::size_t, std::string> usual;
        for (const auto* cases :
             {&problem_.cases, &problem_.invalid_inputs, &problem_.invalid_outputs, &problem_.valid_outputs}) {
            for (const Case& test : *cases) {
                const std::string settings = settings_yaml(*test.settings);
                const bool is_judged = cases == &problem_.cases;
                if (is_judged && usual.emplace(test.group, settings).second)
                    yaml_[problem_.groups[test.group].name] += settings;
                std::string own =
                    settings == (is_judged ? usual.at(test.group) : "") ? "" : settings_yaml(*test.settings, is_judged);
                if (!test.settings->hint.empty()) own += "hint: " + yaml_quoted(test.settings->hint) + "\n";
                if (!test.settings->description.empty())
                    own += "description: " + yaml_quoted(test.settings->description) + "\n";
                if (!own.empty()) package_.add("data/" + test.name + ".yaml", own);
                add_files(test, test.name);
            }
        }
    }

    std::string flags_line(const char* key, const Words& words) const {
        if (split_words(join(words, " ")) != words)
            package_.refuse("an argument that is empty or has a space (2025-09 can)");
        return words.empty() ? "" : fmt::format("{}: {}\n", key, yaml_quoted(join(words, " ")));
    }

    void add_legacy_case(const Case& test, const std::string& name, bool counts = true) {
        const CaseSettings& settings = *test.settings;
        if (!settings.arguments.empty() || !test.files.empty())
            package_.refuse("arguments or files for a submission (2025-09 can)");
        if (!settings.arguments_by_validator.empty() && problem_.validators.size() > 1)
            package_.refuse("arguments for each of several validators (2025-09 can)");
        Words checker = settings.checker_arguments;
        flags_line("", checker);
        if (has_common_arguments_) checker.clear();
        if (has_script_)
            checker.insert(checker.begin(),
                           fmt::format("{}", counts && test.group != sample_group ? bounded_worth(test) : 0));
        const std::string flags =
            flags_line("output_validator_flags", checker) +
            flags_line("input_validator_flags", settings.arguments_by_validator.empty()
                                                    ? settings.validator_arguments
                                                    : settings.arguments_by_validator.begin()->second);
        const auto [known, is_new] = flags_.emplace(parent_path(name), flags);
        if (known->second != flags)
            package_.refuse("arguments that differ within the folder " + known->first + " (2025-09 can)");
        if (is_new) yaml_[known->first] += flags;
        add_files(test, name);
    }

    double bounded_worth(const Case& test) const {
        const Group& group = problem_.groups[test.group];
        return !group.max_score                              ? 0
               : group.aggregation == Aggregation::pass_fail ? *group.max_score
                                                             : worth_of(problem_, test);
    }

    static std::string grading_of(const Group& group, double worth) {
        const bool is_sum = group.aggregation == Aggregation::sum;
        return fmt::format("on_reject: {}\naccept_score: {}\nrange: 0 {}\ngrader_flags: first_error {}\n",
                           is_sum ? "continue" : "break", worth, number_or(group.max_score, "inf"),
                           is_sum ? "sum accept_if_any_accepted" : "min");
    }

    // The version has no requirements, so a group first repeats the cases of those that it requires, for no points.
    void write_legacy_group(std::size_t index) {
        const Group& group = problem_.groups[index];
        std::set<std::size_t> required(group.required.begin(), group.required.end());
        for (std::size_t g = index; g-- > 0;) {
            if (required.contains(g))
                required.insert(problem_.groups[g].required.begin(), problem_.groups[g].required.end());
        }
        const std::string own = group.name + (required.empty() ? "" : "/2-own");
        if (!required.empty())
            yaml_[group.name] = fmt::format("on_reject: break\nrange: 0 {}\ngrader_flags: first_error sum\n",
                                            number_or(group.max_score, "inf"));
        for (const Case& test : problem_.cases) {
            if (test.group != index && !required.contains(test.group)) continue;
            const Group& from = problem_.groups[test.group];
            const std::string folder =
                test.group == index ? own : group.name + "/1-" + fs::path(from.name).filename().string();
            if (!flags_.contains(folder))
                yaml_[folder] = test.group == index ? grading_of(group, index == sample_group ? 0 : bounded_worth(test))
                                                    : grading_of({.max_score = 0}, 0);
            add_legacy_case(
                test,
                folder + "/" +
                    replace_all(
                        test.name.substr(
                            test.name.find('/', test.name.starts_with(from.name + "/") ? from.name.size() : 0) + 1),
                        "/", "-"),
                test.group == index);
        }
    }

    void write_legacy() {
        if (problem_.scoring && !problem_.grading) {
            const Group& secret = problem_.groups[secret_group];
            if (!secret.required.empty() && problem_.groups.size() > 2)
                package_.refuse("require_pass for secret as a whole (2025-09 can)");
            yaml_[""] = fmt::format("on_reject: continue\nrange: 0 {}\ngrader_flags: ignore_sample\n",
                                    number_or(secret.max_score, "inf"));
            if (secret.aggregation == Aggregation::pass_fail && problem_.groups.size() > 2)
                package_.refuse("a pass-fail secret that has groups (2025-09 can)");
            yaml_["secret"] = grading_of(secret, 0);
            for (std::size_t g = 0; g < problem_.groups.size(); ++g) write_legacy_group(g);
            return;
        }
        for (const GradedFolder& folder : problem_.scoring ? problem_.grading->folders : std::vector<GradedFolder>{}) {
            yaml_[folder.name] = fmt::format(
                "on_reject: {}\ngrading: {}\ngrader_flags: {}\naccept_score: {}\nreject_score: {}\nrange: {} {}\n",
                folder.breaks ? "break" : "continue", folder.is_custom ? "custom" : "default",
                yaml_quoted(join(folder.flags, " ")), folder.accept_score, folder.reject_score,
                number_or(folder.least, "-inf"), number_or(folder.most, "inf"));
        }
        for (const Case& test : problem_.cases) add_legacy_case(test, test.name);
    }

    const Problem& problem_;
    WrittenPackage& package_;
    bool has_common_arguments_ = has_common_checker_arguments(problem_);
    bool has_script_ = needs_scoring_script(problem_, package_.format);
    std::map<std::string, std::string> yaml_;   // by folder
    std::map<std::string, std::string> flags_;  // likewise
};

}  // namespace

bool needs_scoring_script(const Problem& problem, Format format) {
    const auto may_score = [&](const Case& test) {
        return test.group != sample_group && problem.groups[test.group].aggregation != Aggregation::pass_fail;
    };
    return format == Format::icpc_legacy && problem.scoring && problem.checker && !problem.grading &&
           !problem.uses_testlib() && std::ranges::any_of(problem.cases, may_score);
}

bool has_common_checker_arguments(const Problem& problem) {
    return !needs_scoring_script(problem, Format::icpc_legacy) &&
           std::ranges::all_of(problem.cases, [&](const Case& test) {
               return test.settings->checker_arguments == problem.cases.front().settings->checker_arguments;
           });
}

void write_data(const Problem& problem, WrittenPackage& package) {
    const bool converts_grading = problem.scoring && problem.grading && !package.is_legacy();
    DataWriter(problem.uses_testlib() ? with_ordered_names(problem)
               : converts_grading     ? with_grading_as_groups(problem, package)
                                      : problem,
               package)
        .write();
}

}  // namespace xorjudge
