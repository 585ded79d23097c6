// Validators, checkers and example submissions.
#include <fmt/core.h>
#include <algorithm>
#include <set>
#include "formats/export/parts.hpp"
#include "formats/export/scripts.hpp"
#include "formats/icpc/case_settings_writer.hpp"
#include "problem/package_dir.hpp"

namespace xorjudge::formats {
namespace {

using enum Verdict;

// As one file where it is one, unless it must be a folder.
void add_program(const Source& source, const std::string& path, bool as_folder, ExportedPackage& package) {
    if (!as_folder && !fs::is_directory(source.path) && source.files.size() == 1)
        return package.files.push_back({path, source.files.front().content});
    for (const File& file : source.files) package.files.push_back({path + "/" + file.name, file.content});
}

void write_checkers(const Problem& problem, ExportedPackage& package) {
    const std::string path = package.is_legacy() ? "output_validators/checker" : "output_validator";
    // In this version problemtools takes each file of output_validator/ for a program, and so runs no script.
    if (package.format == Format::icpc_draft && !package.is_for_domjudge && needs_scoring_script(problem, package))
        package.throw_inexpressible("scores from a multi-pass checker (--format 2025-09 can)");
    if (needs_checker_script(problem, package)) {
        add_scripted_checker(problem, path, package);
    } else {
        add_program(*problem.checker, path, true, package);
        add_build_script(*problem.checker, path, package);
    }
    for (std::size_t i = 0; !has_testlib_programs(problem) && i < problem.extra_checkers.size(); ++i)
        add_program(problem.extra_checkers[i], path + std::to_string(i + 2), true, package);
}

// The legacy folders go by the verdict of the whole, so it is the judgement that places an example. Empty if none fits.
std::string legacy_folder(const Problem& problem, const JurySolution& solution,
                          const std::optional<Judgement>& judgement) {
    if (is_accepted(solution)) return "accepted";
    if (!judgement || judgement->verdict == CE || judgement->verdict == JE) return {};
    if (judgement->score && (judgement->grader_verdict ? judgement->grader_verdict == AC : *judgement->score > 0))
        return judgement->score != problem.groups[secret_group].max_score ? "partially_accepted" : "";
    const Verdict verdict = judgement->verdict;
    return verdict == AC    ? ""
           : verdict == WA  ? "wrong_answer"
           : verdict == TLE ? "time_limit_exceeded"
           : verdict == OLE ? ""
                            : "run_time_error";
}

std::string verdicts_yaml(const char* key, const Verdicts& verdicts) {
    Strings names;
    for (const Verdict verdict : verdicts) {
        if (verdict != CE) names.emplace_back(to_string(verdict));
    }
    return names.empty() ? "" : fmt::format("  {}: [{}]\n", key, join(names, ", "));
}

// The older rules look only at the first failure, so they permit anything after it.
std::string expectation_yaml(const JurySolution& solution, const std::optional<Judgement>& judgement) {
    const Expectation& expected = solution.expectations.front();
    if (expected.is_partial && judgement && judgement->score)
        return fmt::format("  score: {}\n  use_for_time_limit: false\n", *judgement->score);
    const std::string required = verdicts_yaml("required", expected.required.value_or(Verdicts{}));
    return verdicts_yaml("permitted", expected.sufficient_verdicts || !expected.permitted ? Verdicts{AC, WA, TLE, RTE}
                                                                                          : *expected.permitted) +
           required + "  use_for_time_limit: false\n";
}

}  // namespace

void write_programs(const Problem& problem, ExportedPackage& package) {
    if (problem.validators.empty())
        package.notes.emplace_back("there is no input validator, which the format requires");
    for (const Source& validator : problem.validators) {
        const fs::path path = "input_validators/" + sanitize_name(validator.path.filename());
        if (!validator.read_error.empty()) {
            package.notes.push_back(fmt::format("{} is left out: {}", path.string(), validator.read_error));
        } else if (has_testlib_programs(problem)) {
            add_scripted_validator(validator, path.parent_path() / path.stem(), package);
        } else {
            add_program(validator, path, false, package);
        }
    }
    if (problem.checker) write_checkers(problem, package);
    if (problem.grader && package.has_legacy_data()) add_program(*problem.grader, "graders/grader", true, package);
}

void write_jury_solutions(const Problem& problem, const JuryJudgements& judgements, ExportedPackage& package) {
    const PackageDir dir(problem);
    const char* declarations = "submissions/submissions.yaml";
    const bool keeps_folders = !package.has_legacy_data() && !has_testlib_programs(problem) &&
                               (is_icpc_2025(problem) || dir.has_file(declarations));
    std::string yaml = keeps_folders && dir.has_file(declarations) ? dir.text(declarations) : "";
    std::set<fs::path> taken;
    for (std::size_t i = 0; i < problem.jury_solutions.size(); ++i) {
        const JurySolution& solution = problem.jury_solutions[i];
        const fs::path old = solution.name;
        const fs::path folder = keeps_folders               ? old.parent_path().string()
                                : package.has_legacy_data() ? legacy_folder(problem, solution, judgements[i])
                                : is_accepted(solution)     ? "accepted"
                                                            : "other";
        if (folder.empty() || !solution.source.read_error.empty()) {
            package.notes.push_back(
                solution.name +
                " is left out: " + (folder.empty() ? "no folder of this version fits it" : solution.source.read_error));
            continue;
        }
        fs::path name = folder / sanitize_name(old.filename());
        while (!taken.insert(name).second) name = folder / ("other_" + name.filename().string());
        add_program(solution.source, "submissions" / name, false, package);
        if (!keeps_folders && folder == "other")
            yaml += yaml_quoted(name) + ":\n" + expectation_yaml(solution, judgements[i]);
    }
    if (!yaml.empty()) package.add(declarations, yaml);
}

}  // namespace xorjudge::formats
