// The ICPC format, in all its versions. formats/icpc/legacy/legacy.hpp has what only the older ones need.
#include <fmt/core.h>

#include <algorithm>

#include "formats/icpc/case_settings.hpp"
#include "formats/icpc/data_folder.hpp"
#include "formats/icpc/generators/generators_yaml.hpp"
#include "formats/icpc/groups.hpp"
#include "formats/icpc/legacy/legacy.hpp"
#include "formats/icpc/problem_yaml.hpp"
#include "formats/readers.hpp"
#include "formats/icpc/submissions_yaml.hpp"

namespace xorjudge {
namespace {

// Passing over a checker in the wrong place would give wrong verdicts.
void check_top_level(Tree& tree, Problem& problem) {
    const Words folders{"statement",        "attachments",      "solution",         "data",
                        "generators",       "include",          "submissions",      "input_validators",
                        "static_validator", "output_validator", "input_visualizer", "output_visualizer"};
    for (const auto& [name, is_folder] : tree.list({})) {
        if (!is_folder && lowercase(name).starts_with("output_validator")) {
            throw BadInput({tree.locate(name)}, "a checker must be in the folder output_validator/; move it there");
        }
        if (!is_folder || is_among(lowercase(name), folders) || name == "answer_validators") continue;
        const auto meant = nearest(name, folders);
        if (!meant) continue;
        const std::string message = fmt::format("the format has no such folder; did you mean '{}'?", *meant);
        if (*meant == "output_validator" && !tree.has_folder(*meant)) throw BadInput({tree.locate(name)}, message);
        problem.warnings.push_back({Severity::warning, {tree.locate(name)}, message});
    }
}

void find_statement(Tree& tree, Problem& problem) {
    for (const fs::path folder : {"statement", "problem_statement"}) {
        if (problem.is_strict() && folder != "statement") break;
        const auto rank = [](const fs::path& name) {
            const bool is_english = name.stem() == "problem.en" || name.stem() == "problem";
            return std::tuple(name.extension() == ".pdf", !is_english, name.extension() != ".md");
        };
        for (const std::string& spelled : tree.names(folder)) {
            // The tree finds Problem.en.MD by this name, while a language such as pt-BR keeps its capitals.
            const fs::path given = spelled;
            if (!lowercase(spelled).starts_with("problem.")) continue;
            const fs::path name = "problem" + given.stem().string().substr(std::string_view("problem").size()) +
                                  lowercase(given.extension().string());
            if (!is_among(name.extension().string(), {".md", ".tex", ".pdf"})) continue;
            if (problem.statement.empty() || rank(name) < rank(problem.statement.filename()))
                problem.statement = tree.locate(folder).filename() / name;
        }
    }
    if (problem.statement.empty()) problem.warn({tree.locate("statement")}, "add a statement, such as problem.en.md");
}

void read_programs(Tree& tree, Problem& problem) {
    problem.validators = programs_in(tree, "input_validators");
    if (!problem.is_strict()) {
        for (Source& source : programs_in(tree, "input_format_validators"))
            problem.validators.push_back(std::move(source));
    }
    if (problem.validators.empty()) problem.warn({tree.locate("input_validators")}, "add an input validator");
    if (!problem.checker && tree.has_folder("output_validator")) problem.checker = tree.source("output_validator");
    if (!problem.checker && (problem.interactive || problem.multi_pass))
        throw BadInput({tree.locate("output_validator")}, "an interactive or multi-pass problem needs a program here");
    for (const auto& [name, is_folder] : tree.list("include")) {
        const fs::path path = fs::path("include") / name;
        if (is_folder) {
            problem.included[name] = tree.files_under(path);
        } else {
            forgiving(problem, [&] {
                throw BadInput({tree.locate(path)}, "move this to include/default/ or include/<language>/");
            });
        }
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

std::vector<Source> programs_in(Tree& tree, const fs::path& folder) {
    std::vector<Source> programs;
    for (const fs::path name : tree.names(folder)) {
        const bool is_program =
            !is_among(name.extension().string(), {".h", ".hpp", ".md", ".txt"}) && !name.string().starts_with("README");
        if (is_program) programs.push_back(tree.source(folder / name));
    }
    return programs;
}

void read_icpc(Tree& tree, Problem& problem) {
    Diagnostics repeats;
    const Yaml metadata = tree.has_file("problem.yaml") ? Yaml::read(tree.locate("problem.yaml"), &repeats)
                                                        : Yaml::parse("", tree.locate("problem.yaml"));
    problem.format = read_version(metadata);
    // The format's own examples have this key, and other spellings of the draft with it.
    if (const Yaml* url = metadata.find("source_url"); url != nullptr && problem.is_strict()) {
        problem.format = Format::icpc_draft;
        repeats.push_back(
            {Severity::warning, url->position(),
             "2025-09 has no 'source_url', so this is read as 2023-07-draft; write 'source: {name: ..., url: ...}'"});
    }
    if (problem.is_strict()) {
        if (!repeats.empty()) throw BadInput(repeats.front().position, repeats.front().message);
        tree.enforce_names(problem.warnings);
    } else {
        problem.warnings = std::move(repeats);
        tree.forgive(problem.warnings);
    }
    read_problem_yaml(metadata, problem);
    const CaseSettings settings = problem.is_strict() ? CaseSettings{} : read_older_settings(tree, metadata, problem);

    Diagnostics errors;
    if (problem.is_strict()) collect(errors, [&] { check_top_level(tree, problem); });
    collect(errors, [&] { forgiving(problem, [&] { find_statement(tree, problem); }); });
    collect(errors, [&] { read_programs(tree, problem); });
    collect(errors, [&] { read_examples(tree, problem); });
    collect(errors, [&] {
        Listing listing = list_data_folder(tree, problem);
        listing.settings = settings;
        if (problem.is_strict()) {
            add_generated_cases(tree, problem, listing);
        } else {
            add_missing_cases(tree, problem, listing);
        }
        arrange_cases(std::move(listing), problem);
        check_cases(tree, problem);
    });
    if (errors.empty()) collect(errors, [&] { check_expectations(problem); });
    if (!errors.empty()) throw BadInput(std::move(errors));
}

}  // namespace xorjudge
