// Reads the subtasks and their validators: subtasks.json, or the folder subtasks/ of an exported task.
#include <fmt/core.h>

#include "formats/tps/task.hpp"

namespace xorjudge::formats::tps {
namespace {

constexpr double max_subtask_score = 1e9;
constexpr std::size_t max_listed_validators = 100;

// An entry of a list of validators is a command: a file in validator/, or a system's program such as grep.
ValidatorCall read_validator(Task& task, const Yaml& entry, const std::string& command) {
    const Strings words = split_shell_words(command).value_or(Strings{});
    if (words.empty() || words.front().empty()) entry.fail("this must name a validator, and close each quote");
    const fs::path path = fs::path("validator") / words.front();
    const std::string name = path.filename();
    const auto has_name = [&](const Source& source) { return source.path.filename() == name; };
    std::vector<Source>& validators = task.problem.validators;
    if (std::ranges::none_of(validators, has_name)) {
        if (validators.size() >= max_subtasks) entry.fail("there are more than 1,000 validators");
        validators.push_back(path.has_extension()
                                 ? read_tool(task, path)
                                 : shell_script(task.dir.locate(path), "exec " + shell_quote(name) + " \"$@\""));
    }
    // The file may have been found in another letter case.
    return {.validator = path.has_extension() ? task.dir.locate(path).filename().string() : name,
            .arguments = {words.begin() + 1, words.end()}};
}

void add_validators(Task& task, const Yaml* list, bool names_subtask, Subtask& subtask) {
    if (list == nullptr) return;
    if (list->items().size() > max_listed_validators) list->fail("a list may have at most 100 validators");
    for (const Yaml& entry : list->items()) {
        const std::string command =
            names_subtask ? replace_all(entry.text(), "{subtask}", shell_quote(subtask.name)) : entry.text();
        subtask.validators.push_back(read_validator(task, entry, command));
    }
}

std::string subtask_table(const std::vector<Subtask>& subtasks) {
    const auto cell = [](const std::string& text) { return replace_all(join(split_words(text), " "), "|", "\\|"); };
    std::string table = "| Subtask | Points | Constraints |\n|---|---|---|\n";
    for (std::size_t i = 0; i < subtasks.size(); ++i) {
        const Subtask& subtask = subtasks[i];
        table += fmt::format("| {} ({}) | {} | {} |\n", i + 1, cell(subtask.name), subtask.score, cell(subtask.text));
    }
    return table;
}

void read_own_subtasks(Task& task) {
    if (!task.dir.has_file("subtasks.json"))
        task.dir.fail("subtasks.json", "this file is missing; add it, with the score of each subtask");
    const Yaml json = read_json(task.dir, "subtasks.json");
    std::multimap<std::int64_t, Subtask> by_index;
    for (const Yaml& entry : json.at("subtasks").entries()) {
        Subtask subtask{
            .name = entry.key(), .position = entry.position(), .score = entry.at("score").number(0, max_subtask_score)};
        add_validators(task, json.find("global_validators"), false, subtask);
        add_validators(task, json.find("subtask_sensitive_validators"), true, subtask);
        add_validators(task, entry.find("validators"), false, subtask);
        if (const Yaml* text = entry.find("text"); text != nullptr && text->is_scalar()) subtask.text = text->text();
        const Yaml* index = entry.find("index");
        by_index.emplace(index != nullptr ? index->integer(0, 1'000'000) : std::ssize(by_index), std::move(subtask));
    }
    for (auto& [index, subtask] : by_index) task.subtasks.push_back(std::move(subtask));
    task.problem.constants[subtask_table_constant] = subtask_table(task.subtasks);
}

// As CMS does for a task with no subtasks, this gives each test case an equal share of 100 points.
void add_single_subtask(Task& task) {
    Subtask all{.name = "all", .position = {task.dir.locate("tests")}, .score = 100};
    for (const fs::path name : task.dir.names("tests")) {
        if (name.extension() == ".in") all.tests.insert(name.stem());
    }
    task.settings.aggregation = Aggregation::sum;
    task.subtasks.push_back(std::move(all));
}

void read_exported_subtasks(Task& task) {
    std::size_t memberships = 0;
    for (const fs::path name : task.dir.names("subtasks")) {
        if (lowercase(name.extension().string()) != ".json") continue;
        const Yaml json = read_json(task.dir, "subtasks" / name);
        const Strings tests = json.at("testcases").strings();
        memberships += tests.size();
        if (task.subtasks.size() >= max_subtasks || memberships > max_memberships)
            json.fail("there are more than 1,000 subtasks, or they list more than 2,000,000 test cases");
        task.subtasks.push_back({.name = name.stem(),
                                 .position = json.position(),
                                 .score = json.at("score").number(0, max_subtask_score),
                                 .tests = {tests.begin(), tests.end()}});
    }
    if (task.subtasks.empty()) add_single_subtask(task);
}

}  // namespace

bool is_sample_subtask(const Subtask& subtask) {
    const std::string name = lowercase(subtask.name);
    return subtask.score == 0 && (has_substring(name, "sample") || has_substring(name, "example"));
}

void read_subtasks(Task& task) {
    if (task.settings.is_exported) return read_exported_subtasks(task);
    read_own_subtasks(task);
}

}  // namespace xorjudge::formats::tps
