// Lists the jury solutions in submissions/, and reads what their folders and submissions.yaml expect of them.

#include <fmt/core.h>

#include "formats/icpc/reader_steps.hpp"

namespace xorjudge::formats {
namespace {

using enum Verdict;

std::map<std::string, Expectation> folder_defaults() {
    return {{"accepted", {.permitted = Verdicts{AC}}},
            {"rejected", {.required = Verdicts{WA, TLE, RTE}}},
            {"wrong_answer", {.permitted = Verdicts{AC, WA}, .required = Verdicts{WA}}},
            {"time_limit_exceeded", {.permitted = Verdicts{AC, TLE}, .required = Verdicts{TLE}}},
            {"run_time_error", {.permitted = Verdicts{AC, RTE}, .required = Verdicts{RTE}}},
            {"brute_force", {.permitted = Verdicts{AC, TLE, RTE}, .required = Verdicts{TLE, RTE}}}};
}

Strings expectation_keys() {
    return {"permitted", "required", "score", "message", "use_for_time_limit"};
}

Verdicts read_verdicts(const Yaml& node) {
    Verdicts verdicts;
    for (const Yaml& item : node.one_or_more())
        verdicts.insert(std::array{AC, WA, TLE, RTE}.at(item.choice({"AC", "WA", "TLE", "RTE"})));
    if (verdicts.empty()) node.fail("no solution can meet an empty list; name a verdict");
    return verdicts;
}

void read_time_use(const Yaml& node, Expectation& expected) {
    const std::size_t use = node.choice({"false", "true", "lower", "upper"});
    expected.affects_time_limit = use != 0;
    if (use == 2) {
        if (!expected.permitted) expected.permitted = Verdicts{AC, WA, RTE};
        expected.permitted->erase(TLE);
    } else if (use == 3) {
        if (expected.required && !expected.required->contains(TLE))
            node.fail("'upper' means 'required: [TLE]'; keep one");
        expected.required = Verdicts{TLE};
    }
}

Expectation read_expectation(Expectation expected, const Yaml& node, const Problem& problem) {
    expected.position = node.position();
    if (const Yaml* permitted = node.find("permitted")) expected.permitted = read_verdicts(*permitted);
    if (const Yaml* required = node.find("required")) expected.required = read_verdicts(*required);
    if (const Yaml* message = node.find("message")) expected.message = message->text();
    if (const Yaml* use = node.find("use_for_time_limit")) read_time_use(*use, expected);
    if (const Yaml* score = node.find("score")) {
        if (!problem.is_scored) score->fail("'score' needs 'type: scoring' in problem.yaml");
        const std::vector<Yaml> ends = score->one_or_more();
        if (ends.empty() || ends.size() > 2) score->fail("'score' must be a number, or a range such as [20, 50]");
        const double min_score = ends.front().number(0, 1e300);
        expected.score = {min_score, ends.back().number(min_score, 1e300)};
    }
    const auto is_permitted = [&](Verdict verdict) { return expected.permitted->contains(verdict); };
    if (expected.permitted && expected.required && std::ranges::none_of(*expected.required, is_permitted)) {
        node.fail("none of the required verdicts is permitted; change one of the lists");
    }
    return expected;
}

std::vector<Expectation> read_rule(const Yaml& rule, Expectation base, const Problem& problem) {
    Strings keys = expectation_keys();
    keys.insert(keys.end(), {"language", "entrypoint", "authors", "model_solution"});
    std::vector<Expectation> expectations{read_expectation(std::move(base), rule, problem)};
    for (const Yaml& entry : rule.entries()) {
        const std::string& key = entry.key();
        const bool names_cases =
            key.starts_with("sample") || key.starts_with("secret") || key.find_first_of("*{") != std::string::npos;
        if (!names_cases) continue;
        keys.push_back(key);
        entry.allow_keys(expectation_keys());
        expectations.push_back(read_expectation({.cases = Glob(key, entry.position())}, entry, problem));
    }
    keys.insert(keys.end(), {"sample", "secret"});
    rule.allow_keys(keys);
    if (const Yaml* authors = rule.find("authors")) check_persons(*authors);
    return expectations;
}

void apply_rule(const Yaml& rule, const std::vector<Expectation>& expectations, Problem& problem) {
    const Glob glob(rule.key(), rule.position());
    Strings names;
    bool is_used = false;
    for (JurySolution& solution : problem.jury_solutions) {
        names.push_back(solution.name);
        const auto is_part = [&](const File& file) { return glob.matches(solution.name + "/" + file.name); };
        if (!glob.matches_path_or_parent(solution.name) && std::ranges::none_of(solution.source.files, is_part))
            continue;
        is_used = true;
        solution.expectations.insert(solution.expectations.end(), expectations.begin(), expectations.end());
        if (const Yaml* language = rule.find("language")) solution.source.language = language->text();
        if (const Yaml* entry = rule.find("entrypoint")) solution.source.entry = entry->text();
        if (const Yaml* is_model = rule.find("model_solution")) solution.is_model_solution = is_model->boolean();
    }
    if (is_used || folder_defaults().contains(rule.key())) return;
    problem.warn(rule.position(),
                 fmt::format("'{}' matches no jury solution; {}", rule.key(), did_you_mean(rule.key(), names)));
}

void list_jury_solutions(PackageDir& dir, Problem& problem) {
    for (const std::string& folder : dir.names("submissions")) {
        const fs::path path = fs::path("submissions") / folder;
        bool is_folder = false;
        errors_as_warnings(problem, [&] { is_folder = dir.has_folder(path); });
        if (folder == "submissions.yml") dir.fail(path, "this file must be named submissions.yaml");
        if (!is_folder && lowercase(folder) != "submissions.yaml") {
            problem.warn({dir.locate(path)}, "this is ignored; move it to a folder such as accepted/");
        }
        // Accepted/ is accepted/, unless the package has both.
        const std::string lower = lowercase(folder);
        const bool is_standard = is_folder && is_icpc_2025(problem) && folder_defaults().contains(lower) &&
                                 dir.is_same_folder("submissions/" + lower, path);
        for (const std::string& name : is_folder ? dir.names(path) : Strings{})
            problem.jury_solutions.push_back({child_path(is_standard ? lower : folder, name), dir.source(path / name)});
    }
}

}  // namespace

void read_jury_solutions(PackageDir& dir, Problem& problem) {
    list_jury_solutions(dir, problem);
    std::map<std::string, Expectation> defaults = folder_defaults();
    Strings folders;
    for (const auto& [folder, expected] : defaults) folders.push_back(folder);
    const Yaml root = dir.yaml("submissions/submissions.yaml").value_or(Yaml());
    for (const Yaml& rule : root.entries()) {
        const auto replaced = defaults.extract(rule.key());
        apply_rule(rule, read_rule(rule, replaced ? replaced.mapped() : Expectation{}, problem), problem);
    }
    for (JurySolution& solution : problem.jury_solutions) {
        const std::string folder = solution.name.substr(0, solution.name.find('/'));
        // A package with submissions.yaml was checked by the later rules.
        const auto legacy =
            is_icpc_2025(problem) || !root.is_null() ? std::nullopt : read_legacy_expectation(solution, problem);
        if (legacy || defaults.contains(folder))
            solution.expectations.insert(solution.expectations.begin(), legacy ? *legacy : defaults[folder]);
        // If nothing is expected, there is no reason to continue after the first failure.
        if (solution.expectations.empty() && !is_icpc_2025(problem))
            solution.expectations.push_back({.sufficient_verdicts = Verdicts{AC, WA, TLE, RTE}});
        if (legacy || std::ranges::any_of(solution.expectations, &Expectation::has_requirements)) continue;
        problem.warn(
            {solution.source.path},
            fmt::format("this solution has no expected verdict; add it to submissions.yaml, or rename its folder: {}",
                        did_you_mean(folder, folders)));
    }
    const auto is_in_accepted = [](const JurySolution& solution) { return solution.name.starts_with("accepted/"); };
    if (std::ranges::none_of(problem.jury_solutions, is_in_accepted))
        problem.warn({dir.locate("submissions/accepted")}, "add an accepted solution");
}

void validate_expectations(const Problem& problem) {
    for (const JurySolution& solution : problem.jury_solutions) {
        for (const Expectation& expected : solution.expectations) {
            if (!expected.cases) continue;
            const auto is_group = [&](const TestGroup& group) { return expected.cases->matches(group.name); };
            const auto is_covered = [&](const TestCase& test) { return expected.covers(test); };
            if (expected.score && std::ranges::none_of(problem.groups, is_group))
                throw BadInput(expected.position, "only a group has a score, and this pattern matches none");
            if (!is_group(problem.groups[sample_group]) && std::ranges::none_of(problem.cases, is_covered)) {
                throw BadInput(expected.position,
                               fmt::format("'{}' matches no test case; `judge generate` shows their names",
                                           expected.cases->text()));
            }
        }
        if (solution.expectations.size() < 2) continue;
        for (const TestCase& test : problem.cases) {
            Verdicts possible{AC, WA, TLE, RTE};
            for (const Expectation& expected : solution.expectations) {
                if (!expected.permitted || !expected.covers(test)) continue;
                std::erase_if(possible, [&](Verdict verdict) { return !expected.permitted->contains(verdict); });
                if (!possible.empty()) continue;
                throw BadInput(expected.position,
                               fmt::format("with the other rules, this permits no verdict for {} on {}", solution.name,
                                           test.name));
            }
        }
    }
}

}  // namespace xorjudge::formats
