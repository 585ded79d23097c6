// Problems and sources in the form in which they travel to workers. A problem becomes a manifest, which names each of
// its files by its digest and is itself known by its own. The encoding follows the members of the structs, so it is
// for judges of one release and is never stored.
#pragma once

#include "contest/model/scoreboard.hpp"
#include "engine/prepare/preparation.hpp"

namespace xorjudge::contest {

struct ProblemBundle {
    Digest manifest;
    std::map<Digest, Content> blobs;  // the manifest among them
};

// With only what judging needs: no solutions, generators or statement.
ProblemBundle make_problem_bundle(engine::Engine& engine, const ContestProblem& task, const Problem& problem);

// Builds the checker and the like. Not from inside a job. Throws BadInput and Fault.
std::pair<ContestProblem, engine::PreparedProblem> open_problem_bundle(
    engine::Engine& engine, const Digest& manifest, const std::function<Content(const Digest&)>& fetch);

// With its files inside.
Content serialize_source(const Source& source);
Source deserialize_source(const Content& content);

}  // namespace xorjudge::contest
