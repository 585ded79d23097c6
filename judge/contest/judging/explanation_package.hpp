// What a machine needs of a problem to explain a failure on it. It has no secret test case.
#pragma once

#include "engine/prepare/preparation.hpp"
#include "stress/inputs/public_problem.hpp"

namespace xorjudge::contest {

// A problem as explanations see it. Its programs are staged, and their files are in the cache, so neither the server
// nor a worker needs the package's folder. It is a plain value.
struct ExplanationPackage {
    stress::PublicProblem known;     // Its problem lists no jury solution, and no checker's source.
    std::vector<Source> references;  // Accepted solutions. The first that compiles answers new inputs.
};

// Whether failures on the problem can be explained: it must have one input and one output.
bool can_be_explained(const Problem& problem);

// The problem's test cases must have their inputs and answers. A program that cannot be staged is left out.
ExplanationPackage make_explanation_package(engine::Engine& engine, const Problem& problem);

// Covers the generators' commands, and the files of the generators, the validators and the reference solutions. It is
// the same wherever the package is, and in later releases.
Digest compute_explanation_digest(cache::Cache& cache, const ExplanationPackage& package);

}  // namespace xorjudge::contest
