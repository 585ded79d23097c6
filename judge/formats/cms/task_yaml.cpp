#include "formats/cms/task_yaml.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace xorjudge::formats::cms {
namespace {

Yaml load_settings(PackageDir& dir, const Problem& problem) {
    for (const char* name : {"task.yaml.orig", "task.yaml"}) {
        if (auto yaml = dir.yaml(name)) return std::move(*yaml);
    }
    if (dir.exists("task.toml")) {
        dir.fail("task.toml",
                 "the judge does not read task-maker's task.toml; run task-maker-rust in this folder once, because the "
                 "judge can read the task.yaml, input/ and output/ that it writes");
    }
    // Only this one file is read from outside the task's root.
    const fs::path beside = settings_beside(fs::canonical(problem.folder));
    auto yaml = PackageDir(beside.parent_path()).yaml(beside.filename());
    if (!yaml) dir.fail("task.yaml", "this file is missing");
    return std::move(*yaml);
}

// A misspelt key that decides verdicts is an error, because its default would be used.
void check_keys(const TaskYaml& yaml, Problem& problem) {
    static const Strings judging_keys = split_words(
        "time_limit timeout memory_limit memlimit infile outfile output_only n_input score_type score_type_parameters "
        "total_value num_processes user_io output_only_testcases");
    static const Strings other_keys = split_words(
        "name nome_breve title nome primary_language public_testcases risultati score_mode score_precision version "
        "author developer feedback_level difficulty diff syllabuslevel only_gen output_optional_testcases "
        "max_submission_number "
        "max_user_test_number min_submission_interval min_user_test_interval interactive_concurrent");
    for (const Yaml& entry : yaml.values.entries()) {
        const std::string& key = entry.key();
        const bool is_ignored = key.starts_with("token_") || key.starts_with("controller_");
        if (is_ignored || is_one_of(key, judging_keys) || is_one_of(key, other_keys)) continue;
        const auto intended = closest_match(key, judging_keys);
        if (intended && yaml.find(*intended) == nullptr)
            entry.fail(fmt::format("unknown key '{}'; did you mean '{}'?", key, *intended));
        problem.warn(entry.position(), fmt::format("unknown key '{}'; it is ignored", key));
    }
}

void read_limits(const TaskYaml& yaml, ProblemLimits& limits) {
    if (const Yaml* time = yaml.find("time_limit")) limits.time = from_seconds(time->number(0.001, 3600));
    if (const Yaml* memory = yaml.find("memory_limit"))
        limits.memory = mib(static_cast<std::uint64_t>(memory->integer(1, 1 << 20)));
    limits.output = mib(1024);
    limits.code = mib(1);
    // The format's own tools give a generator no limit, and many generators were written for PyPy.
    limits.generator_time = std::chrono::minutes(5);
}

// An empty value, with or without quotes, means the standard stream.
std::string read_file_name(const TaskYaml& yaml, const std::string& key, const std::string& usual_name) {
    const std::vector<Yaml>& entries = yaml.values.entries();
    const auto entry = std::ranges::find(entries, key, &Yaml::key);
    if (entry == entries.end()) return yaml.is_task_makers ? "" : usual_name;
    if (entry->is_null() || entry->text().empty()) return {};
    if (!is_valid_name(entry->text()))
        entry->fail(fmt::format("'{}' must be a file's name such as {}, or \"\"", key, usual_name));
    return entry->text();
}

}  // namespace

const Yaml* TaskYaml::find(std::string_view key) const {
    static const std::map<std::string_view, std::string_view> italian{
        {"name", "nome_breve"}, {"title", "nome"}, {"time_limit", "timeout"}, {"memory_limit", "memlimit"}};
    const Yaml* value = values.find(key);
    return value == nullptr && italian.contains(key) ? values.find(italian.at(key)) : value;
}

fs::path settings_beside(const fs::path& folder) {
    return folder.string() + ".yaml";
}

TaskYaml read_task_yaml(PackageDir& dir, Problem& problem) {
    TaskYaml yaml{
        .values = load_settings(dir, problem), .is_task_makers = dir.exists("task.yaml.orig"), .name = problem.id};
    if (yaml.find("max_score") != nullptr && dir.has_folder("managers")) {
        yaml.values.at("max_score")
            .fail(
                "this is a task for Terry, which makes a new input for each attempt; the judge reads only the "
                "task.yaml "
                "of CMS, whose tasks have gen/ or input/ in place of managers/");
    }
    check_keys(yaml, problem);
    const Yaml* name = yaml.find("name");
    if (name != nullptr && !yaml.is_task_makers) yaml.name = name->text();
    if (name != nullptr) problem.short_name = name->text();
    const Yaml* title = yaml.find("title");
    if (title != nullptr && !title->text().empty()) problem.title = title->text();
    read_limits(yaml, problem.limits);
    return yaml;
}

BatchTask read_io_files(const TaskYaml& yaml) {
    return {.input_file = read_file_name(yaml, "infile", "input.txt"),
            .output_file = read_file_name(yaml, "outfile", "output.txt")};
}

}  // namespace xorjudge::formats::cms
