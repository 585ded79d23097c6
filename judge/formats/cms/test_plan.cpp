// Reads gen/GEN, in which a line holds the generator's arguments, a comment, or a command such as `#ST: 30`.
#include "formats/cms/test_plan.hpp"

#include <fmt/core.h>

#include "formats/cms/programs.hpp"

namespace xorjudge::formats::cms {
namespace {

struct GenCommand {
    std::string name;
    std::string value;
};

// `comment` is what follows the `#`. CMS allows a space before ST and COPY, where task-maker sees only a comment.
std::optional<GenCommand> parse_command(std::string_view comment, const TaskYaml& yaml) {
    const std::size_t colon = comment.find(':');
    if (colon == std::string_view::npos) return std::nullopt;
    const std::string_view rest = comment.substr(colon + 1);
    GenCommand command{.name = std::string(trimmed(comment.substr(0, colon))),
                       .value = std::string(trimmed(rest.substr(0, rest.find('#'))))};
    if (!is_one_of(command.name, {"ST", "COPY", "STNAME", "STDEP"})) return std::nullopt;
    if (!is_space(comment.front())) return command;
    const bool is_for_cms = command.name == "COPY" || (command.name == "ST" && parse_decimal(command.value));
    return is_for_cms && !yaml.is_task_makers ? std::optional(command) : std::nullopt;
}

// Such as `#ST 30` or `#st: 30`.
bool resembles_command(std::string_view comment) {
    const std::string word = lowercase(comment.substr(0, comment.find_first_of(": \t")));
    return is_one_of(word, {"st", "copy", "stname", "stdep"});
}

void apply_command(const GenCommand& command, const Position& position, TestPlan& plan) {
    if (command.name == "ST") {
        if (plan.subtasks.empty() && !plan.tests.empty())
            throw BadInput(plan.tests.front().origin, "this test case is in no subtask; put a #ST: line before it");
        return plan.add_subtask({.origin = position, .points = parse_points(command.value, position)});
    }
    if (command.name == "COPY") {
        if (command.value.empty()) throw BadInput(position, "name the file to copy, as in `#COPY: gen/small.txt`");
        return plan.add_test({.origin = position, .copied_file = command.value});
    }
    if (plan.subtasks.empty()) throw BadInput(position, fmt::format("#{}: must follow a #ST: line", command.name));
    PlannedSubtask& subtask = plan.subtasks.back();
    if (command.name == "STNAME") {
        subtask.name = command.value;
    } else {
        for (std::string& name : split_words(command.value)) subtask.dependencies.push_back(std::move(name));
    }
}

TestPlan read_gen(PackageDir& dir, const TaskYaml& yaml, Problem& problem) {
    const fs::path generator = find_program(dir, {"gen"}, {"generator", "generatore"});
    const Strings lines = read_lines(dir, "gen/GEN");
    TestPlan plan;
    Position position{dir.locate("gen/GEN")};
    for (const std::string_view line : lines) {
        ++position.line;
        const std::size_t hash = line.find('#');
        const std::string_view comment = hash == std::string_view::npos ? std::string_view() : line.substr(hash + 1);
        Strings arguments = split_words(line.substr(0, hash));
        if (!arguments.empty()) {
            plan.add_test({.origin = position, .generator = generator, .arguments = std::move(arguments)});
        } else if (const auto command = parse_command(comment, yaml)) {
            apply_command(*command, position, plan);
        } else if (resembles_command(comment)) {
            problem.warn(position, "this line is only a comment; a command has capitals and a colon, as in `#ST: 30`");
        }
    }
    if (plan.tests.empty()) dir.fail("gen/GEN", "there are no test cases; add a line of arguments for the generator");
    return plan;
}

// Without n_input, the highest number in input/ counts, so that a missing file is noticed.
TestPlan list_shipped_tests(PackageDir& dir, const TaskYaml& yaml) {
    std::int64_t count = 0;
    if (const Yaml* stated = yaml.find("n_input")) {
        count = stated->integer(1, max_tests);
    } else {
        for (const std::string& name : dir.names("input")) {
            const std::string stem = lowercase(fs::path(name).stem().string());
            const auto number = stem.starts_with("input") ? parse_integer(stem.substr(5)) : std::nullopt;
            if (number) count = std::max(count, std::min<std::int64_t>(*number, max_tests) + 1);
        }
    }
    if (count == 0)
        dir.fail("gen/GEN", "there are no test cases; list them in this file, or add input/input0.txt and so on");
    TestPlan plan{.is_listed = false};
    while (std::ssize(plan.tests) < count) plan.add_test({.origin = {dir.locate(shipped_input(plan.tests.size()))}});
    return plan;
}

// The validator gets the subtask's number from 1. cmsMake gives no number if the task has no subtasks.
void set_validators(PackageDir& dir, const TaskYaml& yaml, TestPlan& plan) {
    if (dir.exists("gen/gen.toml")) return;  // that file says which arguments the validator takes
    const fs::path validator = find_program(dir, {"gen"}, {"validator", "valida"});
    for (std::size_t i = 0; i < plan.subtasks.size(); ++i) {
        PlannedSubtask& subtask = plan.subtasks[i];
        subtask.validator = validator;
        subtask.validator_arguments = {validated_file};
        if (plan.declares_subtasks || yaml.is_task_makers) subtask.validator_arguments.push_back(std::to_string(i + 1));
    }
}

}  // namespace

void TestPlan::add_subtask(PlannedSubtask subtask) {
    if (subtasks.size() == max_subtasks)
        throw BadInput(subtask.origin, fmt::format("a task may have at most {} subtasks", max_subtasks));
    subtasks.push_back(std::move(subtask));
}

void TestPlan::add_test(PlannedTest test) {
    if (tests.size() == max_tests) throw BadInput(test.origin, "a task may have at most 100,000 test cases");
    test.subtask = subtasks.empty() ? 0 : subtasks.size() - 1;
    tests.push_back(std::move(test));
}

TestPlan read_test_plan(PackageDir& dir, const TaskYaml& yaml, Problem& problem) {
    const bool has_cases_gen = dir.exists("gen/cases.gen");
    TestPlan plan;
    if (has_cases_gen) {
        plan = read_cases_gen(dir, problem);
    } else {
        plan = dir.exists("gen/GEN") ? read_gen(dir, yaml, problem) : list_shipped_tests(dir, yaml);
    }
    if (plan.subtasks.empty()) {
        const Yaml* total = yaml.find("total_value");
        plan.declares_subtasks = false;
        plan.add_subtask({.origin = plan.tests.front().origin,
                          .points = total != nullptr ? parse_points(total->text(), total->position()) : 100,
                          .name = "all"});
    }
    if (!has_cases_gen) set_validators(dir, yaml, plan);
    const Yaml* stated = yaml.find("n_input");
    if (stated != nullptr && stated->integer(0, max_tests) != std::ssize(plan.tests)) {
        problem.warn(stated->position(), fmt::format("gen/ lists {}, and those are judged; correct 'n_input'",
                                                     pluralize(plan.tests.size(), "test case")));
    }
    return plan;
}

Strings read_lines(const PackageDir& dir, const fs::path& path) {
    return split(replace_all(normalize_newlines(dir.text(path)), "\r", "\n"), '\n');
}

fs::path shipped_input(std::size_t number) {
    return fmt::format("input/input{}.txt", number);
}

fs::path shipped_output(std::size_t number) {
    return fmt::format("output/output{}.txt", number);
}

double parse_points(std::string_view text, const Position& position) {
    const auto points = parse_decimal(text);
    if (points && *points >= 0 && *points <= 1e9) return *points;
    throw BadInput(position, fmt::format("the points must be a number such as 30, not '{}'", text.substr(0, 40)));
}

}  // namespace xorjudge::formats::cms
