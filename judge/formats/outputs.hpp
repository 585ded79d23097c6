// Submissions to an output-only task: finds the test case that each submitted file is the output of.
//
// The output named output_003.txt may also be called 003.out, 3.ans, output3.txt and so on, in any letter case and in
// any folder. Folders count only where test cases in different groups have the same name.
#pragma once

#include <functional>

#include "problem/problem.hpp"

namespace xorjudge::formats {

// The most that the zips of one submission may unpack to.
constexpr Bytes max_outputs_size = mib(256);

// The submission that these files make, any of which may be a zip. Its language is `outputs_language`, and each file
// has the output_name of its test case. The problem's own inputs and attachments among them are left out. Throws
// UsageError, which names any file that fits no test case or several.
Source read_outputs(const Problem& problem, const Files& submitted, Bytes max_unpacked_size = max_outputs_size);

// A function that says whether a file is named as one of the problem's outputs.
std::function<bool(const fs::path&)> output_name_filter(const Problem& problem);

// Whether a user means these files as outputs, and not as a program that makes them.
bool has_outputs(const Problem& problem, const Files& files);

// Call it after a reader has read an output-only task. It gives programs a time limit if the package has none, and
// reads the jury solutions that are outputs.
void complete_output_only_task(Problem& problem);

}  // namespace xorjudge::formats
