// What the legacy and the 2023-07-draft versions of the ICPC format do differently, and what DOMjudge and BAPCtools
// added to them. Real packages mix all of these, so each spelling is read in either version.
#pragma once

#include "formats/icpc/reader_steps.hpp"

namespace xorjudge::formats {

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
