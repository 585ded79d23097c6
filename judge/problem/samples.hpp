// What contestants may see of a sample, or of a test case with full feedback that they failed. A package can override
// the input and the answer, once for display and once for download. A file that is overridden for either stays hidden
// in both. So do the input and the answer of an interactive problem, which only the interactor reads.
#pragma once

#include "problem/problem.hpp"

namespace xorjudge {

// By extension: ".in", ".ans" or ".interaction".
using FilesByExtension = std::map<std::string, Content>;

// The keys of TestCase::overrides.
Strings override_extensions();

// What a statement shows: either the ".interaction" alone, or the input and the answer.
FilesByExtension displayed_files(const Problem& problem, const TestCase& test);
// What contestants can download.
FilesByExtension download_files(const Problem& problem, const TestCase& test);
// The download files, and the files for the working directory, under names such as "sample/1.in".
Files named_downloads(const Problem& problem, const TestCase& test);

// Whether contestants see the same answer as the checker does.
bool displays_real_answer(const Problem& problem, const TestCase& test);

// The judged samples and those that exist for the statement alone, in the order of the statement.
std::vector<const TestCase*> statement_order_samples(const Problem& problem);

// Turns each link whose target exists into an override.
void resolve_links(TestCase& test);

}  // namespace xorjudge
