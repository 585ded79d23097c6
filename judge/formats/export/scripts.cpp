#include "formats/export/scripts.hpp"

#include <fmt/core.h>
#include <algorithm>
#include <cmath>
#include "formats/export/parts.hpp"
#include "problem/checker_protocols/testlib.hpp"
#include "problem/file_kinds.hpp"
#include "problem/scoring/scoring.hpp"

namespace xorjudge::formats {
namespace {

constexpr const char* script_start = "#!/bin/sh\nhere=$(dirname \"$0\")\n";

// Older packages do not say which dialect their programs are in.
constexpr const char* build_start = R"(#!/bin/sh
set -e
compile() {
    for dialect in gnu++20 gnu++17 gnu++14 gnu++2b; do
        c++ -std=$dialect -O2 "$@" -lm && return
    done
    c++ -std=gnu++17 -O2 -include bits/stdc++.h "$@" -lm
}
)";

constexpr const char* take_paths = "input=$1 answer=$2 feedback=$3\nshift 3\n";

constexpr const char* take_arguments_from_answer = R"(set -f
set -- $(head -n 1 "$answer")
tail -n +2 "$answer" >"$feedback/answer.txt"
answer=$feedback/answer.txt
)";

constexpr const char* take_scoring_options = R"(for word; do
    shift
    case $word in
        --case-worth=*) worth=${word#*=} all_or_nothing=0 ;;
        --case-score=*) score=${word#*=} ;;
        --case-all-or-nothing) all_or_nothing=1 ;;
        *) set -- "$@" "$word" ;;
    esac
done
)";

// The shell lets go of both streams, so that the submission sees it when an interactor closes its end.
constexpr const char* wait_for_program = " <&3 3<&- &\nexec </dev/null >/dev/null 3<&-\nwait $!\ncode=$?\n";

constexpr const char* testlib_start = R"(export LC_ALL=C
output=$feedback/output.txt report=$feedback/report.xml log=$feedback/judgemessage.txt
: >"$report"
)";

// A message in the report has its `<` and `"` escaped, so it cannot pass for the result.
constexpr const char* testlib_report = R"(grep -q '<result outcome = "partially-correct"' "$report" && code=99
sed 's/<[^>]*>//g' "$report" >>"$log"
)";

constexpr const char* testlib_points =
    R"sh(points=$(sed -n 's/.*<result outcome = "[a-z-]*" points = "\([0-9.]*\)">.*/\1/p' "$report")
[ -s "$report" ] || points=$(sed -n 's/^points \([0-9.][0-9.]*\).*/\1/p' "$log" | sort -u)
if grep -q '<result outcome = "fail">Expected points, but infinity' "$report"; then
    check "$report" "$@"
    points=$(sed -n '1s/^\(message length exceeds [^:]*: \)\{0,1\}\([0-9.]*\).*/\2/p' "$report")
fi
if [ $code = 7 ]; then
    case $points in '' | *[!0-9.]*) exit 1 ;; esac
    points=$(awk -v p="$points" -v worth="$worth" -v all="$all_or_nothing" -v percent="$percent" 'BEGIN {
        if (percent) p = p * worth / 100
        if (p > worth) p = worth
        if (p >= worth - 1e-9 || (p > 0 && !all)) printf "%.12g\n", p }')
    code=1
    [ -n "$points" ] && code=0 && echo "$points" >"$feedback/score.txt"
fi
)sh";

constexpr const char* testlib_exit = R"(rm -f "$output" "$report"
case $code in
    0) code=42 ;;
    REJECTIONS) code=43 ;;
    *) code=1 ;;
esac
)";

constexpr const char* write_score = R"(if [ $code = 42 ] && [ ! -e "$feedback/nextpass.in" ]; then
    share=$(cat "$feedback/score_multiplier.txt" 2>/dev/null || echo 1)
    rm -f "$feedback/score_multiplier.txt"
    case $score in
        none) rm -f "$feedback/score.txt" ;;
        ?*) echo "$score" >"$feedback/score.txt" ;;
        *) [ -e "$feedback/score.txt" ] ||
            LC_ALL=C awk -v worth="$worth" -v share="$share" 'BEGIN { printf "%.12g\n", worth * share }' \
                >"$feedback/score.txt" ;;
    esac
fi
)";

bool all_files_are(const Source& source, const std::function<bool(const fs::path&)>& has_kind) {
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

// One folder of programs, and the script that builds them.
class ScriptedFolder {
public:
    ScriptedFolder(std::string path, ExportedPackage& package) : path_(std::move(path)), package_(package) {}

    // Returns the start of the shell command that runs the program.
    std::string add(const Source& source) {
        if (!can_have_scripts(source))
            package_.throw_inexpressible(source.path.filename().string() +
                                         " without a script around it, which is written only for C, C++ and Python");
        const std::string prefix = ++count_ == 1 ? "" : fmt::format("{}-", count_);
        std::string names;
        for (const File& file : source.files) {
            const std::string name = prefix + sanitize_name(file.name);
            package_.files.push_back({path_ + "/" + name, file.content});
            if (!is_header(name)) names += " " + name;
        }
        if (const std::string entry = python_entry(source); !entry.empty())
            return fmt::format(R"(python3 "$here/{}{}")", prefix, sanitize_name(entry));
        build_ += is_c_program(source) ? fmt::format("cc -std=gnu17 -O2 -o program{}{} -lm\n", count_, names)
                                       : fmt::format("compile -o program{}{}\n", count_, names);
        return fmt::format(R"("$here/program{}")", count_);
    }

    void finish(const std::string& run) {
        package_.add(path_ + "/build", build_);
        package_.add(path_ + "/run", script_start + run);
    }

private:
    std::string path_;
    ExportedPackage& package_;
    std::string build_ = build_start;
    int count_ = 0;
};

double finite_max_score(const Problem& problem, const TestCase& test) {
    const double worth = max_test_score(problem, test);
    return std::isfinite(worth) ? worth : 0;
}

// A tool that has no scores passes no options. A testlib checker's points must then be the most that any case is worth.
std::string scoring_defaults(const Problem& problem) {
    double largest = 0;
    for (const TestCase& test : problem.cases) largest = std::max(largest, finite_max_score(problem, test));
    const auto* testlib = std::get_if<TestlibProtocol>(&problem.protocol);
    return fmt::format("worth={} score= all_or_nothing=1 percent={:d}\n", largest,
                       testlib != nullptr && testlib->points_are_percent);
}

std::string testlib_script(const Problem& problem, bool scores, ScriptedFolder& folder) {
    const auto report_arguments = [](const Source& source) {
        return writes_testlib_report(source) ? R"( "$report" -appes)" : "";
    };
    const std::string arguments = R"( "$input" "$output" "$answer")";
    std::string script = testlib_start;
    if (is_interactive(problem))
        script += "exec 3<&0\n" + folder.add(*problem.checker) + arguments + report_arguments(*problem.checker) +
                  R"( 2>>"$log")" + wait_for_program + testlib_report + "[ $code = 7 ] && code=99\n";
    if (!is_interactive(problem)) script += "cat >\"$output\"\ncode=0\n";

    const Source& checker = is_interactive(problem) ? problem.extra_checkers.front() : *problem.checker;
    script += fmt::format("check() {{\n    {}{} \"$@\" </dev/null >/dev/null 2>>\"$log\"\n    code=$?\n}}\n",
                          folder.add(checker), arguments);
    script += fmt::format("if [ $code = 0 ]; then\n: >\"$report\"\ncheck{} \"$@\"\n{}{}fi\n", report_arguments(checker),
                          testlib_report, scores ? testlib_points : "");
    const char* rejections =
        !std::get<TestlibProtocol>(problem.protocol).fail_is_wrong_answer ? "1 | 2 | 4 | 8" : "1 | 2 | 3 | 4 | 8";
    return script + replace_all(testlib_exit, "REJECTIONS", rejections);
}

}  // namespace

bool can_have_scripts(const Source& source) {
    return is_c_program(source) || is_cpp_program(source) || !python_entry(source).empty();
}

bool needs_scoring_script(const Problem& problem, const ExportedPackage& package) {
    if (!problem.is_scored || !problem.checker || problem.legacy_grading || !problem.checker_gives_scores) return false;
    const auto may_score = [&](const TestCase& test) {
        return test.group != sample_group && problem.groups[test.group].aggregation != Aggregation::pass_fail;
    };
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

bool needs_checker_script(const Problem& problem, const ExportedPackage& package) {
    return has_testlib_programs(problem) || needs_scoring_script(problem, package) ||
           argument_source(problem, package) != ArgumentSource::command_line;
}

Strings scoring_options(const Problem& problem, const TestCase& test, const std::optional<std::string>& fixed_score) {
    const bool is_sample_only = test.group == sample_group;
    Strings options{fmt::format("--case-worth={}", is_sample_only ? 0 : finite_max_score(problem, test))};
    if (problem.groups[test.group].aggregation == Aggregation::pass_fail) options.emplace_back("--case-all-or-nothing");
    if (fixed_score) options.push_back("--case-score=" + *fixed_score);
    return options;
}

void add_scripted_checker(const Problem& problem, const std::string& path, ExportedPackage& package) {
    const bool scores = needs_scoring_script(problem, package);
    const ArgumentSource source = argument_source(problem, package);
    ScriptedFolder folder(path, package);
    std::string script = take_paths;
    if (source == ArgumentSource::answer) script += take_arguments_from_answer;
    if (scores) script += scoring_defaults(problem) + take_scoring_options;
    if (source == ArgumentSource::script) {
        script += "set --";
        for (const std::string& word : problem.cases.front().settings->checker_arguments)
            script += " " + shell_quote(word);
        script += "\n";
    }
    if (has_testlib_programs(problem)) {
        script += testlib_script(problem, scores, folder);
    } else {
        script +=
            "exec 3<&0\n" + folder.add(*problem.checker) + R"( "$input" "$answer" "$feedback" "$@")" + wait_for_program;
    }
    if (source == ArgumentSource::answer) script += "rm -f \"$answer\"\n";
    folder.finish(script + (scores ? write_score : "") + "exit $code\n");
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
        package.add(path + "/build", "#!/bin/sh\nexec cc -std=gnu17 -O2 -o run" + names + " -lm\n");
    } else if (is_cpp_program(checker)) {
        package.add(path + "/build", build_start + ("compile -o run" + names + "\n"));
    } else if (!entry.empty() && checker.files.size() > 1) {
        package.add(path + "/build", "#!/bin/sh\n");
        package.add(path + "/run", fmt::format("{}exec python3 \"$here/{}\" \"$@\"\n", script_start, entry));
    }
}

}  // namespace xorjudge::formats
