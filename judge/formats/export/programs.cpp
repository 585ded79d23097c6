// Exports the validators, the checkers and the jury solutions.
#include "formats/export/parts.hpp"

namespace xorjudge::formats {
namespace {

using enum Verdict;

// A program that is a single file stays one, unless `as_folder` is set.
void add_program(const Source& source, const std::string& path, bool as_folder, ExportedPackage& package) {
    if (!as_folder && !fs::is_directory(source.path) && source.files.size() == 1)
        return package.add(path, source.files.front().content);
    for (const File& file : source.files) package.add(path + "/" + file.name, file.content);
}

void write_checkers(const Problem& problem, ExportedPackage& package) {
    const std::string path = package.is_legacy() ? "output_validators/checker" : "output_validator";
    const bool scores = needs_scoring_script(problem, package);
    // In this version problemtools takes each file of output_validator/ for a program, and so runs no script.
    if (package.version == IcpcVersion::draft && !package.is_for_domjudge && scores)
        package.refuse("scores from a multi-pass checker (--format 2025-09 can)");
    if (has_testlib_programs(problem) || has_cms_programs(problem) || scores ||
        argument_source(problem, package) != ArgumentSource::command_line) {
        add_scripted_checker(problem, path, package);
    } else {
        add_program(*problem.checker, path, true, package);
        add_build_script(*problem.checker, path, package);
    }
    for (std::size_t i = 0; !has_testlib_programs(problem) && i < problem.extra_checkers.size(); ++i)
        add_program(problem.extra_checkers[i], path + std::to_string(i + 2), true, package);
}

// A legacy folder names the verdict of the whole submission, so the judgement decides where a jury solution goes.
// Returns nothing if no folder fits.
std::optional<std::string> legacy_folder(const Problem& problem, const std::optional<Judgement>& judgement) {
    if (!judgement || judgement->verdict == CE || judgement->verdict == JE) return std::nullopt;
    if (judgement->score && (judgement->grader_verdict ? judgement->grader_verdict == AC : *judgement->score > 0)) {
        if (judgement->score == problem.groups[secret_group].max_score) return std::nullopt;
        return "partially_accepted";
    }
    const Verdict verdict = judgement->verdict;
    if (verdict == AC || verdict == OLE) return std::nullopt;
    return verdict == WA ? "wrong_answer" : verdict == TLE ? "time_limit_exceeded" : "run_time_error";
}

void add_verdicts(const char* key, const Verdicts& verdicts, YamlMap& yaml) {
    Strings names;
    for (const Verdict verdict : verdicts) {
        if (verdict != CE) names.emplace_back(to_string(verdict));
    }
    if (!names.empty()) yaml.add_plain_list(key, names);
}

// The entry in submissions.yaml for a solution from another format or version.
YamlMap expectation_yaml(const Expectation& expected, const std::optional<Judgement>& judgement) {
    YamlMap yaml;
    if (expected.is_partial && judgement && judgement->score)
        return yaml.add("score", *judgement->score).add("use_for_time_limit", false);
    // The older rules look only at the first failure, so they permit anything after it.
    const bool permits_all = expected.sufficient_verdicts || !expected.permitted;
    add_verdicts("permitted", permits_all ? Verdicts{AC, WA, TLE, RTE} : *expected.permitted, yaml);
    add_verdicts("required", expected.required.value_or(Verdicts{}), yaml);
    return yaml.add("use_for_time_limit", false);
}

}  // namespace

void write_programs(const Problem& problem, ExportedPackage& package) {
    if (problem.validators.empty()) package.note("there is no input validator, which the format requires");
    for (const Source& validator : problem.validators) {
        const fs::path path = "input_validators/" + sanitize_name(validator.path.filename());
        if (!validator.read_error.empty()) {
            package.note(fmt::format("{} is left out: {}", path.string(), validator.read_error));
        } else if (!std::holds_alternative<IcpcProtocol>(problem.protocol)) {
            add_scripted_validator(validator, path.parent_path() / path.stem(), package);
        } else {
            add_program(validator, path, false, package);
        }
    }
    if (problem.checker) write_checkers(problem, package);
    if (problem.legacy_grader && package.has_legacy_data())
        add_program(*problem.legacy_grader, "graders/grader", true, package);
}

void write_jury_solutions(const Problem& problem, const JuryJudgements& judgements, ExportedPackage& package) {
    const PackageDir dir(problem);
    const char* yaml_path = "submissions/submissions.yaml";
    const bool keeps_folders =
        !package.has_legacy_data() && is_icpc(problem) && (is_icpc_2025(problem) || dir.has_file(yaml_path));
    std::string yaml = keeps_folders && dir.has_file(yaml_path) ? dir.text(yaml_path) : "";
    std::set<fs::path> taken;
    for (std::size_t i = 0; i < problem.jury_solutions.size(); ++i) {
        const JurySolution& solution = problem.jury_solutions[i];
        const fs::path old = solution.name;
        std::optional<fs::path> folder = is_accepted(solution) ? "accepted" : "other";
        if (keeps_folders) folder = old.parent_path();
        if (package.has_legacy_data() && !is_accepted(solution)) folder = legacy_folder(problem, judgements[i]);
        if (!folder || !solution.source.read_error.empty()) {
            const std::string reason = folder ? solution.source.read_error : "no folder of this version fits it";
            package.note(solution.name + " is left out: " + reason);
            continue;
        }
        fs::path name = *folder / sanitize_name(old.filename());
        while (!taken.insert(name).second) name = *folder / ("other_" + name.filename().string());
        // Other judges do not rename a file for the grader, so it goes into a folder under the name that it needs.
        const Files& files = solution.source.files;
        const bool needs_folder = files.size() == 1 && files.front().name != solution.source.path.filename() &&
                                  !fs::is_directory(solution.source.path);
        add_program(solution.source, "submissions" / name, needs_folder, package);
        if (!keeps_folders && *folder == "other")
            yaml += YamlMap().add(name, expectation_yaml(solution.expectations.front(), judgements[i])).text();
    }
    if (!yaml.empty()) package.add_text(yaml_path, yaml);
}

}  // namespace xorjudge::formats
