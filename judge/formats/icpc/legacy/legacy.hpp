// What the legacy and the 2023-07-draft versions of the ICPC format do differently, and what DOMjudge and BAPCtools
// added to them. Real packages mix all of these, so each spelling is read in either version.
#pragma once

#include "formats/icpc/case_listing.hpp"
#include "problem/package_dir.hpp"

namespace xorjudge::formats {

std::vector<Source> list_programs(PackageDir& dir, const fs::path& folder);

// `validation`, output_validators/, graders/, .timelimit and domjudge-problem.ini. Returns what every case inherits.
TestSettings read_legacy_settings(PackageDir& dir, const Yaml& metadata, Problem& problem);

// By the example's folder and its @EXPECTED_RESULTS@ comment; nothing if neither says.
std::optional<Expectation> read_legacy_expectation(const JurySolution& solution, Problem& problem);

// Whether the scores come from legacy graders, and not from the groups of the later versions.
bool has_legacy_grading(const CaseListing& listing, const Problem& problem);
// For cases that are in the order of their folders. Sets the problem's grading, and the groups that show it.
void read_legacy_grading(const CaseListing& listing, Problem& problem);

// Shipped data is what the jury used, so generators.yaml and the model solution supply only what data/ lacks.
void add_missing_cases(PackageDir& dir, Problem& problem, CaseListing& listing);

}  // namespace xorjudge::formats
