// One reader for each family of formats. The problem comes with its id, its folder and its root.
#pragma once

#include "formats/format.hpp"
#include "problem/package_dir.hpp"

namespace xorjudge::formats {

void read_icpc(PackageDir& dir, Problem& problem);
void read_polygon(PackageDir& dir, Problem& problem);
void read_polygon_samples(const PackageDir& dir, Problem& problem);
void read_library_checker(PackageDir& dir, Problem& problem);

// Runs `step`. Unless the problem is strict, what it finds wrong becomes warnings.
template <class Step>
void errors_as_warnings(Problem& problem, const Step& step) {
    if (is_icpc_2025(problem)) return step();
    Diagnostics found;
    collect_errors(found, step);
    for (Diagnostic& diagnostic : found) problem.warn(std::move(diagnostic.position), std::move(diagnostic.message));
}

}  // namespace xorjudge::formats
