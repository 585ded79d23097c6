// The part of writing.hpp that concerns validators, checkers and example submissions.
#include <fmt/core.h>
#include <algorithm>
#include <set>
#include "formats/settings_writing.hpp"
#include "formats/tree.hpp"
#include "formats/writing.hpp"
#include "problem/file_kinds.hpp"

namespace xorjudge {
namespace {

using enum Verdict;

constexpr const char* script_start = "#!/bin/sh\nhere=$(dirname \"$0\")\n";

// The shell lets go of both streams, so that the submission sees it when an interactor closes its end.
constexpr const char* wait_for_program = " <&3 3<&- &\nexec <&- >&- 3<&-\nwait $!\ncode=$?\n";

constexpr const char* testlib_exit = R"(case $code in
    0) exit 42 ;;
    {}) exit 43 ;;
esac
exit 1
)";

constexpr const char* write_score = R"(if [ $code = 42 ] && [ ! -e "$feedback/score.txt" ]; then
    share=$(cat "$feedback/score_multiplier.txt" 2>/dev/null || echo 1)
    rm -f "$feedback/score_multiplier.txt"
    awk -v worth="$worth" -v share="$share" 'BEGIN { printf "%.12g\n", worth * share }' >"$feedback/score.txt"
fi
exit $code
)";

// As one file where it is one, unless it must be a folder.
void add_program(const Source& source, const std::string& path, bool as_folder, WrittenPackage& package) {
    if (!as_folder && !fs::is_directory(source.path) && source.files.size() == 1)
        return package.files.push_back({path, source.files.front().content});
    for (const File& file : source.files) package.files.push_back({path + "/" + file.name, file.content});
}

// Builds each into `program1`, `program2` and so on.
void add_scripted(const std::vector<Source>& sources, const std::string& path, const std::string& run,
                  WrittenPackage& package) {
    std::string build = "#!/bin/sh\nset -e\n";
    for (std::size_t i = 0; i < sources.size(); ++i) {
        const bool is_c =
            std::ranges::all_of(sources[i].files, [](const File& file) { return file.name.ends_with(".c"); });
        build += fmt::format("{} -O2 -o program{}", is_c ? "cc -std=gnu17" : "c++ -std=gnu++20", i + 1);
        for (const File& file : sources[i].files) {
            if (!is_c && !is_cpp_source(file.name))
                package.refuse(sources[i].path.filename().string() +
                               " without a script around it, which is written only for C and C++");
            const std::string name = fmt::format("{}-{}", i + 1, allowed_name(file.name));
            package.files.push_back({fs::path(path) / name, file.content});
            build += " " + name;
        }
        build += " -lm\n";
    }
    package.add(path + "/build", build);
    package.add(path + "/run", script_start + run);
}

// Without one, some releases of DOMjudge compile a checker as C++17.
void add_build_script(const Source& checker, const std::string& path, WrittenPackage& package) {
    const auto is_plain_cpp = [](const File& file) { return file.name.ends_with(".cpp") && is_valid_name(file.name); };
    if (std::ranges::all_of(checker.files, is_plain_cpp))
        package.add(path + "/build", "#!/bin/sh\nexec c++ -std=gnu++20 -O2 -o run ./*.cpp\n");
}

void write_checkers(const Problem& problem, WrittenPackage& package) {
    const std::string path = package.is_legacy() ? "output_validators/checker" : "output_validator";
    std::vector<Source> all{*problem.checker};
    all.insert(all.end(), problem.further_checkers.begin(), problem.further_checkers.end());
    if (problem.uses_testlib()) {
        const std::string arguments = R"( "$1" "$3/output.txt" "$2" 2>>"$3/judgemessage.txt")";
        const std::string run = problem.interactive
                                    ? "exec 3<&0\n\"$here/program1\"" + arguments + wait_for_program +
                                          "[ $code = 0 ] && { \"$here/program2\"" + arguments +
                                          " </dev/null >/dev/null; code=$?; }\n"
                                    : "cat >\"$3/output.txt\"\n\"$here/program1\"" + arguments + "\ncode=$?\n";
        add_scripted(all, path,
                     run + "rm -f \"$3/output.txt\"\n" +
                         replace_all(testlib_exit, "{}",
                                     problem.format == Format::polygon ? "1 | 2 | 4 | 8" : "1 | 2 | 3 | 4 | 8"),
                     package);
    } else if (needs_scoring_script(problem, package.format)) {
        add_scripted(all, path,
                     std::string("input=$1 answer=$2 feedback=$3 worth=$4\nshift 4\nexec 3<&0\n") +
                         R"("$here/program1" "$input" "$answer" "$feedback" "$@")" + wait_for_program + write_score,
                     package);
    } else {
        for (std::size_t i = 0; i < all.size(); ++i)
            add_program(all[i], i == 0 ? path : path + std::to_string(i + 1), true, package);
        if (problem.is_strict()) add_build_script(*problem.checker, path, package);
    }
}

// The legacy folders go by the verdict of the whole, so it is the judgement that places an example. Empty if none fits.
std::string legacy_folder(const Problem& problem, const Example& example, const std::optional<Judgement>& judgement) {
    if (is_accepted(example)) return "accepted";
    if (!judgement || judgement->verdict == CE || judgement->verdict == JE) return {};
    if (judgement->score && (judgement->graded ? judgement->graded == AC : *judgement->score > 0))
        return judgement->score != problem.groups[secret_group].max_score ? "partially_accepted" : "";
    const Verdict verdict = judgement->verdict;
    return verdict == AC    ? ""
           : verdict == WA  ? "wrong_answer"
           : verdict == TLE ? "time_limit_exceeded"
           : verdict == OLE ? ""
                            : "run_time_error";
}

std::string verdicts_yaml(const char* key, const Verdicts& verdicts) {
    Words names;
    for (const Verdict verdict : verdicts) {
        if (verdict != CE) names.emplace_back(name_of(verdict));
    }
    return names.empty() ? "" : fmt::format("  {}: [{}]\n", key, join(names, ", "));
}

// The older rules look only at the first failure, so they permit anything after it.
std::string declaration_of(const Example& example, const std::optional<Judgement>& judgement) {
    const Expectation& expected = example.expectations.front();
    if (expected.is_partial && judgement && judgement->score)
        return fmt::format("  score: {}\n  use_for_time_limit: false\n", *judgement->score);
    const std::string required = verdicts_yaml("required", expected.required.value_or(Verdicts{}));
    return verdicts_yaml("permitted", expected.settled_by || !expected.permitted ? Verdicts{AC, WA, TLE, RTE}
                                                                                 : *expected.permitted) +
           required + "  use_for_time_limit: false\n";
}

}  // namespace

std::string allowed_name(std::string name) {
    std::ranges::replace_if(
        name, [](char c) { return !is_word(c) && c != '.' && c != '-'; }, '_');
    return is_word(name.front()) ? name : "_" + name;
}

void write_programs(const Problem& problem, WrittenPackage& package) {
    if (problem.validators.empty())
        package.notes.emplace_back("there is no input validator, which the format requires");
    for (const Source& validator : problem.validators) {
        const fs::path path = "input_validators/" + allowed_name(validator.path.filename());
        if (!validator.flaw.empty()) {
            package.notes.push_back(fmt::format("{} is left out: {}", path.string(), validator.flaw));
        } else if (problem.uses_testlib()) {
            add_scripted({validator}, path.parent_path() / path.stem(),
                         "\"$here/program1\" \"$@\" && exit 42\nexit 43\n", package);
        } else {
            add_program(validator, path, false, package);
        }
    }
    if (problem.checker) write_checkers(problem, package);
    if (problem.grader && package.is_legacy()) add_program(*problem.grader, "graders/grader", true, package);
}

void write_examples(const Problem& problem, const std::vector<std::optional<Judgement>>& judgements,
                    WrittenPackage& package) {
    const Tree tree(problem);
    const char* declarations = "submissions/submissions.yaml";
    const bool keeps_folders =
        !package.is_legacy() && !problem.uses_testlib() && (problem.is_strict() || tree.has_file(declarations));
    std::string yaml = keeps_folders && tree.has_file(declarations) ? tree.text(declarations) : "";
    std::set<fs::path> taken;
    for (std::size_t i = 0; i < problem.examples.size(); ++i) {
        const Example& example = problem.examples[i];
        const fs::path old = example.name;
        const fs::path folder = keeps_folders          ? old.parent_path().string()
                                : package.is_legacy()  ? legacy_folder(problem, example, judgements[i])
                                : is_accepted(example) ? "accepted"
                                                       : "other";
        if (folder.empty() || !example.source.flaw.empty()) {
            package.notes.push_back(example.name + " is left out: " +
                                    (folder.empty() ? "no folder of this version fits it" : example.source.flaw));
            continue;
        }
        fs::path name = folder / allowed_name(old.filename());
        while (!taken.insert(name).second) name = folder / ("other_" + name.filename().string());
        add_program(example.source, "submissions" / name, false, package);
        if (!keeps_folders && folder == "other")
            yaml += yaml_quoted(name) + ":\n" + declaration_of(example, judgements[i]);
    }
    if (!yaml.empty()) package.add(declarations, yaml);
}

}  // namespace xorjudge
