// Reads problem.json. Contests add keys of their own to it, so an unknown key is no mistake.
#include <fmt/core.h>

#include "formats/tps/task.hpp"

namespace xorjudge::formats::tps {
namespace {

constexpr std::int64_t max_processes = CommunicationTask::max_processes;

bool flag_or(const Yaml& json, std::string_view key, bool otherwise) {
    const Yaml* value = json.find(key);
    return value != nullptr ? value->boolean() : otherwise;
}

// A name that becomes a file name.
std::string plain_name(const Yaml& value) {
    if (!value.text().empty() && !is_valid_name(value.text()))
        value.fail(fmt::format("'{}' cannot name a file; use only letters, digits, '_', '.' and '-'", value.text()));
    return value.text();
}

TaskKind read_kind(const Yaml& type) {
    if (is_one_of(lowercase(type.text()), {"batchandoutput", "notice", "interactive"}))
        type.fail(
            fmt::format("a task of the type {} is not judged; only Batch, Communication, OutputOnly and TwoSteps are",
                        type.text()));
    return static_cast<TaskKind>(type.choice({"Batch", "Communication", "OutputOnly", "TwoSteps"}));
}

// CMS's own list of parameters, which depends on the task type.
void read_parameter_list(const Yaml& list, Settings& settings) {
    const std::vector<Yaml>& items = list.items();
    const auto item = [&](std::size_t index) -> const Yaml& {
        if (index >= items.size()) list.fail(fmt::format("'{}' has too few values for this task type", list.key()));
        return items[index];
    };
    if (settings.kind == TaskKind::communication) {
        settings.processes = static_cast<int>(item(0).integer(1, max_processes));
        if (items.size() == 1) return;
        settings.has_grader = item(1).choice({"alone", "stub"}) == 1;
        settings.uses_fifos = item(2).choice({"std_io", "fifo_io"}) == 1;
        return;
    }
    if (settings.kind == TaskKind::batch) {
        settings.has_grader = item(0).choice({"alone", "grader"}) == 1;
        const std::vector<Yaml>& files = item(1).items();
        if (files.size() != 2) item(1).fail("this must list the input file and the output file, which may be empty");
        settings.io_files = {.input_file = plain_name(files[0]), .output_file = plain_name(files[1])};
    }
    settings.has_checker = item(settings.kind == TaskKind::batch ? 2 : 0).choice({"diff", "comparator"}) == 1;
}

// The older form, with keys such as task_type_parameters_Batch_compilation.
void read_parameter_map(const Yaml& map, Settings& settings) {
    for (const Yaml& entry : map.entries()) {
        const std::string& key = entry.key();
        if (key.ends_with("_num_processes")) settings.processes = static_cast<int>(entry.integer(1, max_processes));
        if (key.ends_with("_inputfile")) settings.io_files.input_file = plain_name(entry);
        if (key.ends_with("_outputfile")) settings.io_files.output_file = plain_name(entry);
        if (key.ends_with("Batch_compilation") && settings.is_exported)
            settings.has_grader = entry.choice({"alone", "grader"}) == 1;
    }
}

void read_parameters(const Yaml* parameters, Settings& settings) {
    if (parameters == nullptr) return;
    if (parameters->is_list()) return read_parameter_list(*parameters, settings);
    if (parameters->is_map()) return read_parameter_map(*parameters, settings);
    if (parameters->text().empty()) return;
    try {
        read_parameter_map(parse_json_with_lines(parameters->text(), {}), settings);
    } catch (const BadInput& error) {
        parameters->fail(fmt::format("in '{}': {}", parameters->key(), error.diagnostics().front().message));
    }
}

// Before TPS had the key has_checker, every task had a checker. Those versions had a single script to run a solution.
bool has_old_scripts(const PackageDir& dir) {
    return is_readable_file(dir, "scripts/templates/run.judge.sh");
}

void read_own_settings(const PackageDir& dir, const Yaml& json, Settings& settings) {
    const bool is_communication = settings.kind == TaskKind::communication;
    settings.has_grader = flag_or(json, "has_grader", settings.kind != TaskKind::output_only);
    settings.has_checker = flag_or(json, "has_checker", !is_communication || has_old_scripts(dir));
    if (flag_or(json, "has_manager", is_communication) != is_communication)
        json.at("has_manager").fail("a task has a manager exactly if its type is Communication; correct one of them");
    if (const Yaml* name = json.find("grader_name")) settings.grader_name = plain_name(*name);
    if (const Yaml* count = json.find("num_processes"))
        settings.processes = static_cast<int>(count->integer(1, max_processes));
    if (const Yaml* io = json.find("user_io")) settings.uses_fifos = io->choice({"std_io", "fifo_io"}) == 1;
    for (const auto& [key, folder] :
         {std::pair{"cpp_enabled", "cpp"}, {"java_enabled", "java"}, {"python_enabled", "py"}}) {
        if (!flag_or(json, key, true)) settings.disabled_folders.emplace_back(folder);
    }
    read_parameters(json.find("type_params"), settings);
    read_parameters(json.find("task_type_parameters"), settings);
}

void read_exported_settings(const PackageDir& dir, const Yaml& json, Settings& settings) {
    settings.has_grader = settings.kind != TaskKind::output_only;
    settings.has_checker = dir.has_file("checker/checker.cpp");
    read_parameters(json.find("task_type_params"), settings);
}

void read_limits(const Yaml& json, const Settings& settings, ProblemLimits& limits) {
    limits.time_resolution = std::chrono::milliseconds(250);
    limits.output = limits.checker_output = mib(256);  // TPS has no limit of its own
    limits.code = mib(1);
    const bool needs_limits = settings.kind != TaskKind::output_only;
    if (needs_limits || json.find("time_limit") != nullptr) {
        limits.time = from_seconds(json.at("time_limit").number(0.001, 3600));
        limits.generator_time = std::max(limits.generator_time, 2 * *limits.time);
    }
    if (needs_limits || json.find("memory_limit") != nullptr) {
        const double unit = settings.is_exported ? 1 : 1 << 20;
        const double bytes = unit * json.at("memory_limit").number((1 << 20) / unit, 0x1p40 / unit);
        limits.memory = {static_cast<std::uint64_t>(bytes)};
    }
}

}  // namespace

Settings read_settings(PackageDir& dir, Problem& problem) {
    const Yaml json = read_json(dir, "problem.json");
    Settings settings{.is_exported = json.find("type") == nullptr && json.find("task_type") != nullptr};
    settings.kind = read_kind(json.at(settings.is_exported ? "task_type" : "type"));
    settings.name = json.at(settings.is_exported ? "code" : "name").text();
    problem.short_name = settings.name;
    const Yaml* title = json.find(settings.is_exported ? "name" : "title");
    problem.title = title != nullptr && !title->text().empty() ? title->text() : settings.name;
    if (settings.is_exported) {
        read_exported_settings(dir, json, settings);
    } else {
        read_own_settings(dir, json, settings);
    }
    if (settings.has_grader) plain_name(json.at(settings.is_exported ? "code" : "name"));
    if (const Yaml* type = json.find("score_type"); type != nullptr && type->choice({"GroupMin", "GroupMul"}) == 1)
        settings.aggregation = Aggregation::product;
    read_limits(json, settings, problem.limits);
    return settings;
}

}  // namespace xorjudge::formats::tps
