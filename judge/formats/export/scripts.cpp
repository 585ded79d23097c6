// Decides which scripts a program needs, and fills in their texts, which are in templates/export/.
#include "formats/export/parts.hpp"

#include <cmath>
#include <kainjow/mustache.hpp>
#include "problem/scoring/scoring.hpp"

namespace xorjudge::formats {
namespace {

constexpr const char* script_start = "#!/bin/sh\nhere=$(dirname \"$0\")\n";

constexpr const char* build_start =
#include "build.inc"
    ;
constexpr const char* checker_run_template =
#include "checker_run.inc"
    ;

bool all_files_are(const Source& source, bool (*has_kind)(const fs::path&)) {
    return !source.files.empty() && std::ranges::all_of(source.files, [&](const File& file) {
        return has_kind(file.name) && !fs::path(file.name).has_parent_path();
    });
}

bool is_c_program(const Source& source) {
    return all_files_are(source, [](const fs::path& name) { return name.extension() == ".c" || is_header(name); });
}

bool is_cpp_program(const Source& source) {
    return all_files_are(source, [](const fs::path& name) { return is_cpp_source(name) || is_header(name); });
}

// Empty unless the program is Python with a known entry point.
std::string python_entry(const Source& source) {
    if (!all_files_are(source, [](const fs::path& name) { return name.extension() == ".py"; })) return {};
    if (source.files.size() == 1) return source.files.front().name;
    for (const char* name : {"main.py", "__main__.py"}) {
        if (find_file(source.files, name) != nullptr) return name;
    }
    return {};
}

// Whether the program is in C, C++ or Python, with no scripts of its own.
bool can_have_scripts(const Source& source) {
    return is_c_program(source) || is_cpp_program(source) || !python_entry(source).empty();
}

// Writes one folder of programs into the package, together with its `build` and `run` scripts.
class ScriptedFolder {
public:
    ScriptedFolder(std::string path, ExportedPackage& package) : path_(std::move(path)), package_(package) {}

    // Returns the start of the shell command that runs the program.
    std::string add(const Source& source) {
        if (!can_have_scripts(source))
            package_.refuse(source.path.filename().string() +
                            " without a script around it, which is written only for C, C++ and Python");
        const std::string prefix = ++count_ == 1 ? "" : fmt::format("{}-", count_);
        std::string names;
        for (const File& file : source.files) {
            const std::string name = prefix + sanitize_name(file.name);
            package_.add(path_ + "/" + name, file.content);
            if (!is_header(name)) names += " " + name;
        }
        if (const std::string entry = python_entry(source); !entry.empty())
            return fmt::format(R"(python3 "$here/{}{}")", prefix, sanitize_name(entry));
        build_ += is_c_program(source) ? fmt::format("cc -std=gnu17 -O2 -o program{}{} -lm\n", count_, names)
                                       : fmt::format("compile -o program{}{}\n", count_, names);
        return fmt::format(R"("$here/program{}")", count_);
    }

    void finish(const std::string& run) {
        package_.add_text(path_ + "/build", build_);
        package_.add_text(path_ + "/run", script_start + run);
    }

private:
    std::string path_;
    ExportedPackage& package_;
    std::string build_ = build_start;
    int count_ = 0;
};

double finite_max_score(const Problem& problem, const TestCase& test) {
    const double score = max_test_score(problem, test);
    return std::isfinite(score) ? score : 0;
}

// Adds the interactor and the checker to the folder, and returns the values for the testlib part of the template.
kainjow::mustache::data add_testlib_programs(const Problem& problem, ScriptedFolder& folder) {
    const auto add = [&](const Source& source) {
        return kainjow::mustache::object{{"command", folder.add(source)}, {"reports", writes_testlib_report(source)}};
    };
    const auto& protocol = std::get<TestlibProtocol>(problem.protocol);
    kainjow::mustache::data values;
    if (is_interactive(problem)) values.set("interactor", add(*problem.checker));
    values.set("checker", add(is_interactive(problem) ? problem.extra_checkers.front() : *problem.checker));
    if (const auto* task = std::get_if<RunTwiceTask>(&problem.task)) {
        values.set("runs_twice", true);
        values.set("second_run_reads_file", task->is_interactive && !task->is_second_interactive);
    }
    values.set("fail_is_wrong_answer", protocol.fail_is_wrong_answer);
    values.set("points_are_percent", protocol.points_are_percent);
    return values;
}

}  // namespace

bool has_partial_score(const Problem& problem, const TestCase& test) {
    return test.group != sample_group && problem.groups[test.group].aggregation != Aggregation::pass_fail;
}

bool needs_scoring_script(const Problem& problem, const ExportedPackage& package) {
    if (!problem.is_scored || !problem.checker || problem.legacy_grading || !problem.checker_gives_scores) return false;
    const auto may_score = [&](const TestCase& test) { return has_partial_score(problem, test); };
    return has_testlib_programs(problem) ||
           (package.has_legacy_data() && std::ranges::any_of(problem.cases, may_score));
}

ArgumentSource argument_source(const Problem& problem, const ExportedPackage& package) {
    using enum ArgumentSource;
    if (!package.is_for_domjudge || !problem.checker || !can_have_scripts(*problem.checker)) return command_line;
    const bool scores = needs_scoring_script(problem, package);
    if (is_interactive(problem) && (scores || !has_common_checker_arguments(problem))) return answer;
    const bool has_arguments =
        has_common_checker_arguments(problem) && !problem.cases.front().settings->checker_arguments.empty();
    // In DOMjudge a group's options replace the problem's arguments.
    return has_arguments && (is_interactive(problem) || is_multi_pass(problem) || scores) ? script : command_line;
}

Strings scoring_options(const Problem& problem, const TestCase& test, const std::optional<std::string>& fixed_score) {
    Strings options{fmt::format("--case-worth={}", test.group == sample_group ? 0 : finite_max_score(problem, test))};
    if (problem.groups[test.group].aggregation == Aggregation::pass_fail) options.emplace_back("--case-all-or-nothing");
    if (fixed_score) options.push_back("--case-score=" + *fixed_score);
    return options;
}

void add_scripted_checker(const Problem& problem, const std::string& path, ExportedPackage& package) {
    const ArgumentSource source = argument_source(problem, package);
    ScriptedFolder folder(path, package);
    kainjow::mustache::data values;
    if (has_testlib_programs(problem)) {
        values.set("testlib", add_testlib_programs(problem, folder));
    } else {
        values.set(has_cms_programs(problem) ? "cms" : "icpc", true);
        values.set("command", folder.add(*problem.checker));
    }
    // A tool that has no scores passes no options. A testlib checker's points must then reach the largest maximum score
    // of any test case.
    double largest = 0;
    for (const TestCase& test : problem.cases) largest = std::max(largest, finite_max_score(problem, test));
    if (needs_scoring_script(problem, package)) values.set("max_score", fmt::format("{}", largest));
    std::string arguments;
    for (const std::string& word : problem.cases.front().settings->checker_arguments)
        arguments += " " + shell_quote(word);
    if (source == ArgumentSource::script) values.set("arguments", arguments);
    values.set("arguments_in_answer", source == ArgumentSource::answer);
    folder.finish(kainjow::mustache::mustache(checker_run_template).render(values));
}

void add_scripted_validator(const Source& validator, const std::string& path, ExportedPackage& package) {
    ScriptedFolder folder(path, package);
    folder.finish(folder.add(validator) + " \"$@\" && exit 42\nexit 43\n");
}

void add_build_script(const Source& checker, const std::string& path, ExportedPackage& package) {
    std::string names;
    for (const File& file : checker.files) names += is_header(file.name) ? "" : " ./" + shell_quote(file.name);
    const std::string entry = python_entry(checker);
    if (is_c_program(checker) && checker.files.size() > 1) {
        package.add_text(path + "/build", "#!/bin/sh\nexec cc -std=gnu17 -O2 -o run" + names + " -lm\n");
    } else if (is_cpp_program(checker)) {
        package.add_text(path + "/build", build_start + ("compile -o run" + names + "\n"));
    } else if (!entry.empty() && checker.files.size() > 1) {
        package.add_text(path + "/build", "#!/bin/sh\n");
        package.add_text(path + "/run", fmt::format("{}exec python3 \"$here/{}\" \"$@\"\n", script_start, entry));
    }
}

}  // namespace xorjudge::formats
