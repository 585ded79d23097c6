// Decides where the input and the answer of each test case come from. CMS judges with the files in input/ and output/,
// so a complete set of those is used. Files from an incomplete set are never mixed with generated ones, because they
// may be left over from an older generator.
#include <fmt/core.h>

#include <algorithm>

#include "formats/cms/programs.hpp"
#include "formats/cms/reader_steps.hpp"

namespace xorjudge::formats::cms {
namespace {

// The number of the first test case that lacks its file, or else the number of test cases.
std::size_t first_missing(const PackageDir& dir, const TestPlan& plan, fs::path (*file_of)(std::size_t)) {
    std::size_t number = 0;
    while (number < plan.tests.size() && dir.has_file(file_of(number))) ++number;
    return number;
}

bool uses_shipped_inputs(const PackageDir& dir, const TestPlan& plan) {
    const auto has_origin = [](const PlannedTest& test) {
        return !test.copied_file.empty() || !test.generator.empty();
    };
    const bool can_generate = std::ranges::all_of(plan.tests, has_origin);
    const std::size_t missing = first_missing(dir, plan, shipped_input);
    // One file too many shows that the list has changed since input/ was written.
    if (missing == plan.tests.size()) return !can_generate || !dir.exists(shipped_input(missing));
    if (can_generate) return false;
    dir.fail(shipped_input(missing),
             plan.is_listed ? "this input is missing; add it, or add a generator such as gen/generator.py"
                            : "this input is missing; add it, or number the test cases from 0 without a gap");
}

// cmsMake runs a generator in the task's folder, so an argument may name a file of the task.
Files files_named_by(const PackageDir& dir, const Strings& arguments) {
    Files files;
    for (const std::string& argument : arguments) {
        const bool is_path = has_substring(argument, "/") || has_substring(argument, ".txt");
        const std::string name = is_path ? fs::path(argument).lexically_normal().string() : "";
        if (is_path && std::ranges::all_of(split(name, '/'), is_valid_name) && dir.has_file(name))
            put_file(files, {name, dir.file(name)});
    }
    return files;
}

void add_generated_inputs(PackageDir& dir, const TestPlan& plan, Problem& problem) {
    std::map<fs::path, std::size_t> generators;
    for (std::size_t i = 0; i < plan.tests.size(); ++i) {
        const PlannedTest& planned = plan.tests[i];
        TestCase& test = problem.cases[i];
        if (!planned.copied_file.empty()) {
            if (!dir.has_file(planned.copied_file))
                throw BadInput(planned.origin, fmt::format("there is no file {} to copy; its path starts from the "
                                                           "task's folder",
                                                           planned.copied_file.string()));
            test.input = dir.file(planned.copied_file);
            continue;
        }
        const auto [generator, is_new] = generators.emplace(planned.generator, problem.generators.size());
        if (is_new) problem.generators.push_back(read_generator(dir, planned.generator));
        test.from_generator_rule = true;
        test.generator_call = {.generator = generator->second,
                               .arguments = planned.arguments,
                               .files = files_named_by(dir, planned.arguments)};
    }
}

void add_answers(PackageDir& dir, const TestPlan& plan, bool has_shipped_inputs, Problem& problem) {
    if (!problem.answers_are_outputs) {
        for (TestCase& test : problem.cases) test.answer = Content();
        return;
    }
    const fs::path model = find_model_solution(dir);
    const std::size_t missing = first_missing(dir, plan, shipped_output);
    const bool fits_the_inputs = has_shipped_inputs || (model.empty() && problem.generators.empty());
    if (fits_the_inputs && missing == plan.tests.size()) {
        for (std::size_t i = 0; i < missing; ++i) problem.cases[i].answer = dir.file(shipped_output(i));
        return;
    }
    if (model.empty() && fits_the_inputs)
        dir.fail(shipped_output(missing), "this answer is missing; add it, or add the model solution sol/solution.cpp");
    if (model.empty()) {
        dir.fail("sol",
                 "there is no model solution to write the answers; copy a correct solution to sol/solution.cpp, or to "
                 "that name with its own extension");
    }
    problem.answer_solutions = {dir.source(model)};
    for (TestCase& test : problem.cases) {
        test.answer_solution = 0;
        test.from_generator_rule = true;
    }
}

// For each planned subtask, the settings of its test cases. They are validated for every subtask that includes them.
std::vector<TestSettings> read_settings(PackageDir& dir, const TestPlan& plan, Problem& problem) {
    TestSettings common{.validator_calls = std::vector<ValidatorCall>()};
    if (!problem.checker) common.checker_arguments = {"case_sensitive", "line_sensitive"};
    std::vector<TestSettings> settings(plan.subtasks.size(), common);
    std::map<std::string, fs::path> validators;  // by the file's name
    const auto included = included_subtasks(plan);
    for (std::size_t i = 0; i < plan.subtasks.size(); ++i) {
        const PlannedSubtask& subtask = plan.subtasks[i];
        if (subtask.validator.empty()) continue;
        const auto [validator, is_new] = validators.emplace(subtask.validator.filename(), subtask.validator);
        if (is_new) problem.validators.push_back(read_tool(dir, subtask.validator));
        if (validator->second != subtask.validator)
            throw BadInput(subtask.origin, fmt::format("two validators are named {}; rename one", validator->first));
        ValidatorCall call{.validator = validator->first,
                           .arguments = subtask.validator_arguments,
                           .environment = {fmt::format("TM_SUBTASK={}", i)},
                           .input_file = validated_file};
        if (plan.declares_subtasks && !subtask.name.empty())
            call.environment.push_back("TM_SUBTASK_NAME=" + subtask.name);
        for (const std::size_t owner : included[i]) settings[owner].validator_calls->push_back(call);
    }
    return settings;
}

}  // namespace

void read_test_cases(PackageDir& dir, const TestPlan& plan, Problem& problem) {
    std::vector<std::shared_ptr<const TestSettings>> settings;
    for (TestSettings& own : read_settings(dir, plan, problem))
        settings.push_back(std::make_shared<TestSettings>(std::move(own)));
    const bool has_shipped_inputs = uses_shipped_inputs(dir, plan);
    for (const PlannedTest& planned : plan.tests) {
        const std::size_t number = problem.cases.size();
        TestCase test{.name = fmt::format("secret/{:03}", number),
                      .origin = planned.origin,
                      .group = secret_group,
                      .settings = settings[planned.subtask]};
        if (has_shipped_inputs) {
            test.origin = {dir.locate(shipped_input(number))};
            test.input = dir.file(shipped_input(number));
        }
        if (is_output_only(problem)) {
            test.input_name = fmt::format("input_{:03}.txt", number);
            test.output_name = fmt::format("output_{:03}.txt", number);
        }
        problem.cases.push_back(std::move(test));
    }
    if (!has_shipped_inputs) add_generated_inputs(dir, plan, problem);
    add_answers(dir, plan, has_shipped_inputs, problem);
}

}  // namespace xorjudge::formats::cms
