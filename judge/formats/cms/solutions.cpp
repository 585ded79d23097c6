// The solutions in sol/. A line such as `// @check-wrong-answer: small large*` declares a verdict on some subtasks.
#include <fmt/core.h>
#include <fnmatch.h>

#include <algorithm>
#include <set>

#include "formats/cms/programs.hpp"
#include "formats/cms/reader_steps.hpp"

namespace xorjudge::formats::cms {
namespace {

using enum Verdict;

constexpr std::string_view check_mark = "@check-";
constexpr std::size_t max_patterns = 1000;

// A failure must happen on some test case of the subtask, and need not be its first failure.
const std::map<std::string, Expectation>& expectations_by_check() {
    static const std::map<std::string, Expectation> checks{
        {"accepted", {.subtask_verdicts = Verdicts{AC}}},
        {"partial-score", {.is_partial = true}},
        {"wrong-answer", {.required = Verdicts{WA}}},
        {"time-limit-exceeded", {.required = Verdicts{TLE}}},
        {"wall-time-limit-exceeded", {.required = Verdicts{TLE}, .affects_time_limit = false}},
        {"memory-limit-exceeded", {.required = Verdicts{RTE}}},  // to an expectation, MLE is RTE
        {"runtime-error", {.required = Verdicts{RTE}}},
        {"zero", {.subtask_verdicts = Verdicts{WA, TLE, RTE}}}};
    return checks;
}

// A pattern has `*` and `?`. A subtask's name has '_' in place of '/'.
std::vector<std::size_t> matching_subtasks(const Problem& problem, const std::string& pattern) {
    const std::string plain = replace_all(replace_all(pattern, "[", "[[]"), "/", "_");
    std::vector<std::size_t> found;
    for (std::size_t g = secret_group + 1; g < problem.groups.size(); ++g) {
        if (::fnmatch(plain.c_str(), subtask_name(problem.groups[g]).c_str(), FNM_NOESCAPE) == 0) found.push_back(g);
    }
    return found;
}

std::vector<Expectation> read_checks(const Source& source, Problem& problem) {
    if (source.files.size() != 1) return {};
    std::vector<Expectation> expectations;
    std::set<std::pair<std::string, std::size_t>> seen;
    std::size_t pattern_count = 0;
    Position position{source.path};
    for (const std::string& line : split(source.files.front().content.head(problem.limits.code), '\n')) {
        ++position.line;
        const std::size_t mark = line.find(check_mark);
        if (mark == std::string::npos) continue;
        const std::string text = line.substr(mark + check_mark.size());
        const std::size_t colon = text.find(':');
        const auto check = expectations_by_check().find(text.substr(0, colon));
        if (colon == std::string::npos || check == expectations_by_check().end()) {
            Strings names;
            for (const auto& known : expectations_by_check()) names.push_back(known.first + ":");
            problem.warn(position, "this check is not known, so it is ignored; " +
                                       did_you_mean(text.substr(0, text.find(' ')), names));
            continue;
        }
        for (const std::string& pattern : split_words(text.substr(colon + 1))) {
            if (pattern == "*/") break;
            if (++pattern_count > max_patterns) throw BadInput(position, "a solution may have at most 1,000 checks");
            const std::vector<std::size_t> subtasks = matching_subtasks(problem, pattern);
            if (subtasks.empty()) problem.warn(position, fmt::format("no subtask is named '{}'", pattern));
            for (const std::size_t subtask : subtasks) {
                if (!seen.emplace(check->first, subtask).second) continue;
                Expectation& expected = expectations.emplace_back(check->second);
                expected.subtask = subtask;
                expected.position = position;
            }
        }
    }
    return expectations;
}

// A solution that is named like the model solution must get all the points, unless it declares a failure.
std::vector<Expectation> read_expectations(const Source& source, bool is_official, Problem& problem) {
    std::vector<Expectation> checks = read_checks(source, problem);
    const auto is_accepted_check = [](const Expectation& check) { return check.subtask_verdicts == Verdicts{AC}; };
    const bool covers_all = checks.size() == problem.groups.size() - (secret_group + 1);
    if (std::ranges::all_of(checks, is_accepted_check) && (is_official || covers_all))
        return {{.permitted = Verdicts{AC}, .sufficient_verdicts = Verdicts{AC}}};
    if (checks.empty()) return {{.sufficient_verdicts = Verdicts{AC, WA, TLE, RTE, CE}}};
    return checks;
}

bool is_solution_name(const fs::path& name) {
    const std::string stem = lowercase(name.stem().string());
    const bool is_pascal_library = name.extension() == ".pas" && stem.ends_with("lib");
    return is_source_name(name) && !is_one_of(stem, {"grader", "stub"}) && !is_pascal_library;
}

}  // namespace

fs::path find_model_solution(PackageDir& dir) {
    const fs::path path = find_program(dir, {"sol"}, {"solution", "soluzione"});
    return is_source_name(path) ? path : fs::path();
}

void read_solutions(PackageDir& dir, Problem& problem) {
    const fs::path model = find_model_solution(dir);
    for (const fs::path name : dir.names("sol")) {
        if (!is_solution_name(name)) continue;
        const fs::path path = "sol" / name;
        // The model solution is often a link to one of the others.
        if (!model.empty() && name.extension() == model.extension() && link_target(dir, model) == name) continue;
        const std::string stem = lowercase(name.stem().string());
        JurySolution solution{.name = path, .source = dir.source(path), .is_model_solution = path == model};
        solution.expectations = read_expectations(solution.source, is_one_of(stem, {"solution", "soluzione"}), problem);
        // The files that contestants start from are solutions only if they declare verdicts.
        if (stem.starts_with("template") && !solution.expectations.front().has_requirements()) continue;
        const auto place = solution.is_model_solution ? problem.jury_solutions.begin() : problem.jury_solutions.end();
        problem.jury_solutions.insert(place, std::move(solution));
    }
}

}  // namespace xorjudge::formats::cms
