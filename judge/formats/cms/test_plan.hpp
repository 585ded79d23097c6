// The list of a CMS task's test cases and subtasks, as gen/GEN or gen/cases.gen gives it.
#pragma once

#include "formats/cms/task_yaml.hpp"

namespace xorjudge::formats::cms {

constexpr std::size_t max_tests = 100'000;
constexpr std::size_t max_subtasks = 500;
// The file in which a validator finds the input.
constexpr const char* validated_file = "input.txt";

struct PlannedSubtask {
    Position origin;
    double points = 0;
    std::string name;      // may be empty
    Strings dependencies;  // the names of the subtasks whose test cases it includes, or "*" for all
    fs::path validator;    // may be empty
    Strings validator_arguments;
};

// It has a file to copy, or a generator's run, or neither if it can only be in input/.
struct PlannedTest {
    Position origin;
    std::size_t subtask = 0;
    fs::path copied_file;
    fs::path generator;
    Strings arguments;
};

// It has at least one subtask. A test case's number is its index.
struct TestPlan {
    std::vector<PlannedSubtask> subtasks;
    std::vector<PlannedTest> tests;
    bool is_listed = true;          // a file in gen/ lists the test cases
    bool declares_subtasks = true;  // if not, the only subtask is the whole task

    // These two refuse more than the limits above. The test case goes into the last subtask.
    void add_subtask(PlannedSubtask subtask);
    void add_test(PlannedTest test);
};

// From gen/cases.gen, or else gen/GEN, or else the number of files in input/.
TestPlan read_test_plan(PackageDir& dir, const TaskYaml& yaml, Problem& problem);
TestPlan read_cases_gen(PackageDir& dir, Problem& problem);

// The lines of a file in gen/, whichever line ends it has.
Strings read_lines(const PackageDir& dir, const fs::path& path);

// The files of a test case in input/ and output/.
fs::path shipped_input(std::size_t number);
fs::path shipped_output(std::size_t number);

// The points of a subtask. Throws BadInput.
double parse_points(std::string_view text, const Position& position);

}  // namespace xorjudge::formats::cms
