#include "formats/package.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "formats/case_settings.hpp"
#include "formats/data_folder.hpp"
#include "formats/generators_yaml.hpp"
#include "formats/groups.hpp"
#include "formats/problem_yaml.hpp"
#include "formats/submissions_yaml.hpp"

namespace xorjudge {
namespace {

// Passing over a checker in the wrong place would give wrong verdicts.
void check_top_level(Tree& tree, Problem& problem) {
    const Words folders{"statement",        "attachments",      "solution",         "data",
                        "generators",       "include",          "submissions",      "input_validators",
                        "static_validator", "output_validator", "input_visualizer", "output_visualizer"};
    for (const auto& [name, is_folder] : tree.list({})) {
        if (!is_folder && name.starts_with("output_validator")) {
            throw BadInput({tree.locate(name)}, "a checker must be in the folder output_validator/; move it there");
        }
        if (!is_folder || std::ranges::count(folders, name) > 0 || name == "answer_validators") continue;
        const auto meant = nearest(name, folders);
        if (!meant) continue;
        const std::string message = fmt::format("the format has no such folder; did you mean '{}'?", *meant);
        if (*meant == "output_validator" && !tree.has_folder(*meant)) throw BadInput({tree.locate(name)}, message);
        problem.warnings.push_back({Severity::warning, {tree.locate(name)}, message});
    }
    const auto is_statement = [](const Tree::Entry& entry) { return entry.name.starts_with("problem."); };
    if (std::ranges::none_of(tree.list("statement"), is_statement)) {
        problem.warnings.push_back(
            {Severity::warning, {tree.locate("statement")}, "add a statement, such as problem.en.md"});
    }
}

void read_programs(Tree& tree, Problem& problem) {
    for (const auto& [name, is_folder] : tree.list("input_validators")) {
        const fs::path extension = fs::path(name).extension();
        const bool is_program = is_folder || (extension != ".h" && extension != ".hpp" && !name.starts_with("README"));
        if (is_program) problem.validators.push_back(tree.source(fs::path("input_validators") / name));
    }
    if (problem.validators.empty()) {
        problem.warnings.push_back({Severity::warning, {tree.locate("input_validators")}, "add an input validator"});
    }
    if (tree.has_folder("output_validator")) {
        problem.checker = tree.source("output_validator");
    } else if (problem.interactive || problem.multi_pass) {
        throw BadInput({tree.locate("output_validator")}, "an interactive or multi-pass problem needs a program here");
    }
    for (const auto& [name, is_folder] : tree.list("include")) {
        const fs::path path = fs::path("include") / name;
        if (!is_folder) throw BadInput({tree.locate(path)}, "move this to include/default/ or include/<language>/");
        problem.included[name] = tree.files_under(path);
    }
}

void check_cases(const Tree& tree, Problem& problem) {
    if (problem.cases.empty()) {
        throw BadInput({tree.locate("data")},
                       "there are no test cases; add data/secret/1.in and 1.ans, or list cases in "
                       "generators/generators.yaml");
    }
    if (problem.cases.back().group == sample_group) {
        if (problem.scoring) throw BadInput({tree.locate("data/secret")}, "samples give no score; add secret cases");
        problem.warnings.push_back(
            {Severity::warning, {tree.locate("data/secret")}, "there are only samples; add cases"});
    }
}

}  // namespace

Problem read_package(const fs::path& folder) {
    Problem problem;
    problem.id = fs::canonical(folder).filename();
    problem.folder = folder;
    Tree tree(folder, &problem.warnings);
    const auto metadata = tree.yaml("problem.yaml");
    if (!metadata)
        throw BadInput({tree.locate("problem.yaml")}, "this file is missing; is the folder a problem package?");
    read_problem_yaml(*metadata, problem);

    Diagnostics errors;
    collect(errors, [&] { check_top_level(tree, problem); });
    collect(errors, [&] { read_programs(tree, problem); });
    collect(errors, [&] { read_examples(tree, problem); });
    collect(errors, [&] {
        Listing listing = list_data_folder(tree, problem);
        add_generated_cases(tree, problem, listing);
        arrange_cases(std::move(listing), problem);
        check_cases(tree, problem);
    });
    if (errors.empty()) collect(errors, [&] { check_expectations(problem); });
    if (!errors.empty()) throw BadInput(std::move(errors));
    return problem;
}

CaseSettings read_case_settings(const Problem& problem, const std::string& yaml, const Case& test) {
    return refine_for_case(*test.settings, Yaml::parse(yaml, problem.folder / "data" / (test.name + ".yaml")), problem);
}

}  // namespace xorjudge
