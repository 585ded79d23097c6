// Reads the jury solutions and their declared verdicts: solutions.json, or the folder solutions/ of an exported task.
#include <fmt/core.h>

#include "formats/tps/task.hpp"

namespace xorjudge::formats::tps {
namespace {

// What a declared verdict allows in one subtask.
struct DeclaredVerdict {
    Verdicts verdicts;
    bool is_partial = false;

    bool is_correct() const { return verdicts.contains(Verdict::AC); }
};

const std::map<std::string, DeclaredVerdict>& declared_verdicts() {
    using enum Verdict;
    static const std::map<std::string, DeclaredVerdict> verdicts{
        {"model_solution", {{AC}}},
        {"correct", {{AC}}},
        {"incorrect", {{WA}}},
        {"protocol_violation", {{WA}}},  // the checker or the manager rejects it, with a message of its own
        {"security_violation", {{WA}}},
        {"time_limit", {{TLE}}},
        {"memory_limit", {{RTE}}},
        {"runtime_error", {{RTE}}},
        {"time_limit_and_runtime_error", {{TLE, RTE}}},
        {"partially_correct", {.is_partial = true}},
        {"failed", {.verdicts = {WA, TLE, RTE}, .is_partial = true}}};
    return verdicts;
}

Expectation full_score() {
    return {.permitted = Verdicts{Verdict::AC}, .sufficient_verdicts = Verdicts{Verdict::AC}};
}

// Null, with a warning, if the verdict is unknown.
const DeclaredVerdict* find_verdict(const Yaml& value, Problem& problem) {
    const auto found = declared_verdicts().find(lowercase(value.text()));
    if (found != declared_verdicts().end()) return &found->second;
    Strings names;
    for (const auto& [name, verdict] : declared_verdicts()) names.push_back(name);
    problem.warn(value.position(), fmt::format("the verdict '{}' is unknown, so it is not checked; {}", value.text(),
                                               did_you_mean(value.text(), names)));
    return nullptr;
}

// The solution's verdict holds in every subtask that `except` does not name.
std::vector<Expectation> read_expectations(Task& task, const Yaml& entry) {
    const DeclaredVerdict* usual = find_verdict(entry.at("verdict"), task.problem);
    std::map<std::string, const DeclaredVerdict*> exceptions;
    if (const Yaml* except = entry.find("except")) {
        for (const Yaml& value : except->entries()) {
            exceptions[value.key()] = find_verdict(value, task.problem);
            if (std::ranges::count(task.subtasks, value.key(), &Subtask::name) == 0)
                task.problem.warn(value.position(),
                                  fmt::format("subtasks.json has no subtask '{}'; correct this name", value.key()));
        }
    }
    std::vector<Expectation> expectations;
    bool is_always_correct = true;
    for (const Subtask& subtask : task.subtasks) {
        if (!subtask.group) continue;
        const DeclaredVerdict* declared = exceptions.contains(subtask.name) ? exceptions.at(subtask.name) : usual;
        is_always_correct = is_always_correct && declared != nullptr && declared->is_correct();
        if (declared == nullptr) continue;
        Verdicts verdicts = declared->verdicts;
        // Most wrong solutions pass the samples, and setters often leave that exception out.
        if (is_sample_subtask(subtask) && !exceptions.contains(subtask.name)) verdicts.insert(Verdict::AC);
        expectations.push_back({.is_partial = declared->is_partial,
                                .position = entry.position(),
                                .subtask = subtask.group,
                                .subtask_verdicts = verdicts});
    }
    return is_always_correct ? std::vector{full_score()} : expectations;
}

void read_own_solutions(Task& task) {
    if (!task.dir.has_file("solutions.json")) return;
    const Yaml json = read_json(task.dir, "solutions.json");
    for (const Yaml& entry : json.entries()) {
        const std::string path = "solution/" + entry.key();
        task.problem.jury_solutions.push_back(
            {.name = path,
             .source = task.dir.source(path),
             .is_model_solution = lowercase(entry.at("verdict").text()) == "model_solution",
             .expectations = read_expectations(task, entry)});
    }
}

// An export keeps a solution's usual verdict as the name of its folder, and loses the exceptions. So the verdict is
// only expected somewhere, and `correct` promises all the points only if no folder has the model solution.
Expectation exported_expectation(const std::string& folder, bool has_model_solution) {
    const auto declared = declared_verdicts().find(folder);
    if (declared == declared_verdicts().end()) return {.sufficient_verdicts = Verdicts{}};
    if (folder == "model_solution" || (folder == "correct" && !has_model_solution)) return full_score();
    if (declared->second.is_correct() || declared->second.is_partial) return {.sufficient_verdicts = Verdicts{}};
    return {.required = declared->second.verdicts, .sufficient_verdicts = declared->second.verdicts};
}

void read_exported_solutions(Task& task) {
    const bool has_model_solution = task.dir.has_folder("solutions/model_solution");
    for (const std::string& folder : task.dir.names("solutions")) {
        for (const std::string& name : task.dir.names("solutions/" + folder)) {
            const fs::path path = fs::path("solutions") / folder / name;
            if (language_code_of(name).empty()) continue;
            task.problem.jury_solutions.push_back({.name = path,
                                                   .source = task.dir.source(path),
                                                   .is_model_solution = folder == "model_solution",
                                                   .expectations = {exported_expectation(folder, has_model_solution)}});
        }
    }
}

}  // namespace

void read_solutions(Task& task) {
    Problem& problem = task.problem;
    if (task.settings.is_exported) {
        read_exported_solutions(task);
    } else {
        read_own_solutions(task);
    }
    const auto model = std::ranges::find_if(problem.jury_solutions, &JurySolution::is_model_solution);
    if (model != problem.jury_solutions.end()) problem.answer_solutions = {model->source};
    // A manager that gives the score itself needs no answers.
    const bool needs_answers = task.settings.kind != TaskKind::communication || task.settings.has_checker;
    for (TestCase& test : problem.cases) {
        if (test.answer) continue;
        if (!needs_answers) {
            test.answer = Content();
        } else if (problem.answer_solutions.empty()) {
            task.dir.fail(task.settings.is_exported ? "solutions" : "solutions.json",
                          test.name + " has no answer, and no solution has the verdict model_solution; add one");
        } else {
            test.answer_solution = 0;
        }
    }
}

}  // namespace xorjudge::formats::tps
