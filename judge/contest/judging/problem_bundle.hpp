// Problems and jobs in the form in which they are sent to workers.
//
// The encoding follows the members of the structs, so a new member or task type needs no change here. For the same
// reason only the same release of the judge can read a bundle, and a bundle is never stored.
#pragma once

#include "contest/judging/explanation_job.hpp"
#include "contest/judging/job.hpp"

namespace xorjudge::contest {

// The bundle has only what judging needs: no jury solutions, generators or statement.
ProblemBundle make_problem_bundle(engine::Engine& engine, const ContestProblem& info, const Problem& problem);

// Fetches the files, and builds the checker and the grader. This runs the engine's job graph. Throws BadInput and
// InternalError.
LoadedProblem open_problem_bundle(engine::Engine& engine, const Digest& manifest,
                                  const std::function<Content(const Digest&)>& fetch);

// A worker fetches this bundle only when it first explains a failure on the problem.
ProblemBundle make_explanation_bundle(engine::Engine& engine, const ExplanationPackage& package);
// Builds nothing. Throws InternalError.
ExplanationPackage open_explanation_bundle(const Digest& manifest, const std::function<Content(const Digest&)>& fetch);

// A request is sent as one blob, with its files inside.
Content serialize_request(const JobRequest& request);
JobRequest deserialize_request(const Content& content);
Content serialize_request(const ExplanationRequest& request);
ExplanationRequest deserialize_explanation_request(const Content& content);

}  // namespace xorjudge::contest
