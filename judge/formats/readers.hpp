// One reader for each family of formats. The problem comes with its id, its folder and its root.
#pragma once

#include "problem/package_dir.hpp"

namespace xorjudge {

void read_icpc(Tree& tree, Problem& problem);
void read_polygon(Tree& tree, Problem& problem);
void read_library_checker(Tree& tree, Problem& problem);

// Runs `step`. Unless the problem is strict, what it finds wrong becomes warnings.
template <class Step>
void forgiving(Problem& problem, const Step& step) {
    if (problem.is_strict()) return step();
    Diagnostics found;
    collect(found, step);
    for (Diagnostic& one : found) problem.warn(std::move(one.position), std::move(one.message));
}

}  // namespace xorjudge
