// Reads packages in the ICPC format, in all its versions. read_icpc() runs the steps below in the order in
// which they are declared. Each one throws BadInput.
#pragma once

#include "formats/icpc/case_listing.hpp"
#include "formats/registry.hpp"

namespace xorjudge::formats {

// reader.cpp
void read_icpc(PackageDir& dir, Problem& problem);

// problem_yaml.cpp: the version, and then the type, the limits and the constants. The version must be in
// Problem::format_name before anything else is read.
IcpcVersion read_version(const Yaml& root, Problem& problem);
void read_problem_yaml(const Yaml& root, Problem& problem);

// submissions_yaml.cpp: the jury solutions, and what their folders and submissions.yaml expect of them.
void read_jury_solutions(PackageDir& dir, Problem& problem);

// data_folder.cpp: the test cases that the package has as files in data/.
CaseListing list_data_folder(PackageDir& dir, Problem& problem);

// formats/icpc/generators/generators_yaml.cpp: the test cases of generators.yaml, with the problem's generators and
// answer solutions. A rule replaces a test case of the same name in data/.
void add_generated_cases(PackageDir& dir, Problem& problem, CaseListing& listing);

// groups.cpp: turns the listing into the problem's groups and test cases, in order, each with its inherited settings.
void arrange_cases(CaseListing listing, Problem& problem);

// submissions_yaml.cpp: rejects expectations that cover no test case, or that contradict each other.
void validate_expectations(const Problem& problem);

// These are in problem_yaml.cpp, and several steps use them.

void set_task_type(Problem& problem, bool interactive, bool multi_pass);
// Reads `validation_passes`, once the task type is known.
void read_max_passes(const Yaml& limits, Problem& problem);
// Checks a name, a map that has a name, or a list of those.
void check_persons(const Yaml& persons);
// For a map whose unknown keys are tolerated. Each of them is compared with every known key, which is slow.
void require_few_keys(const Yaml& settings);

// legacy/ has what the legacy and the 2023-07-draft versions do differently, and what DOMjudge and BAPCtools added to
// them. Real packages mix all of these, so each spelling is read in either version.

// Each file or folder in `folder` is one program, except for headers and documentation.
std::vector<Source> list_programs(PackageDir& dir, const fs::path& folder);

// Reads `validation`, output_validators/, graders/, .timelimit and domjudge-problem.ini. Returns the settings that
// every test case inherits.
TestSettings read_legacy_settings(PackageDir& dir, const Yaml& metadata, Problem& problem);

// Reads the jury solution's folder name and its @EXPECTED_RESULTS@ comment. Returns nothing if neither names a verdict.
std::optional<Expectation> read_legacy_expectation(const JurySolution& solution, Problem& problem);

// Whether the scores come from legacy graders, and not from the groups of the later versions.
bool has_legacy_grading(const CaseListing& listing, const Problem& problem);
// Sets the problem's legacy grading, and the groups that show it. The test cases must be in the order of their folders.
void read_legacy_grading(const CaseListing& listing, Problem& problem);

// The files in data/ are what the jury used, so generators.yaml and the model solution supply only what data/ lacks.
void add_missing_cases(PackageDir& dir, Problem& problem, CaseListing& listing);

}  // namespace xorjudge::formats
