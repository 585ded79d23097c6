// The steps of reading a CMS task, in the order in which reader.cpp calls them. Each has its own file.
#pragma once

#include "formats/cms/test_plan.hpp"

namespace xorjudge::formats::cms {

// Adds the test cases, with their generators and validators, and the model solution if it must write the answers.
void read_test_cases(PackageDir& dir, const TestPlan& plan, Problem& problem);

// Puts the test cases into the subtasks that give the points.
void read_subtasks(const TaskYaml& yaml, const TestPlan& plan, Problem& problem);

// For each planned subtask, those whose test cases it has: itself, its dependencies, and theirs. In ascending order.
std::vector<std::vector<std::size_t>> included_subtasks(const TestPlan& plan);

// sol/solution.* or sol/soluzione.*; empty if there is none.
fs::path find_model_solution(PackageDir& dir);

// Adds the solutions in sol/, with the verdicts that their `@check-` lines declare.
void read_solutions(PackageDir& dir, Problem& problem);

// Adds what contestants get: the statements, their examples, and the attachments. Also the editorials.
void read_public_files(PackageDir& dir, const TaskYaml& yaml, Problem& problem);

}  // namespace xorjudge::formats::cms
