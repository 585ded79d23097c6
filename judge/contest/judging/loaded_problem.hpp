// A contest's problems, ready to judge and to show. All their data is copied into the cache, so editing a package
// changes nothing until it is loaded again.
#pragma once

#include "contest/config/contest_config.hpp"
#include "contest/judging/public_files.hpp"
#include "contest/judging/submission_form.hpp"
#include "engine/prepare/preparation.hpp"

namespace xorjudge::contest {

// A problem as workers fetch it. The manifest is the serialised problem, in which each file is named by its digest.
struct ProblemBundle {
    Digest manifest;
    std::map<Digest, Content> blobs;  // The files and the manifest.
};

// One of a contest's problems, ready to judge. Nothing changes it once it is loaded, so any thread may read it. A
// reload makes a new one.
struct LoadedProblem {
    ContestProblem info;
    engine::PreparedProblem prepared;
    PublicFiles public_files;
    SubmissionForm form;
    ProblemBundle bundle;  // Empty unless this is a server that may have workers.
};

// By id.
using LoadedProblems = std::map<std::string, std::shared_ptr<const LoadedProblem>>;

// Looks for the package in the contest's folder, and then among the bundled problems. Throws BadInput.
fs::path find_package(const ProblemConfig& entry, const fs::path& folder, const engine::EngineSettings& settings);

// Reads the package, with all that the entry in problems.yaml replaces. Throws BadInput.
Problem read_listed_package(const ProblemConfig& entry, const fs::path& package,
                            const engine::EngineSettings& settings);

// A time limit that was inferred for one of the `earlier` problems is kept while its test data is unchanged.
// `on_problem_start` is called before each problem is prepared. Throws BadInput.
LoadedProblems load_problems(engine::Engine& engine, const fs::path& folder, const ContestConfig& config,
                             const std::vector<ContestProblem>& earlier, bool has_workers,
                             const std::function<void(std::size_t index)>& on_problem_start = {});

// Throws BadInput if a language that the contest names is not installed, unless workers may have it.
std::vector<ContestLanguage> offered_languages(engine::Engine& engine, const ContestConfig& config, bool has_workers);

}  // namespace xorjudge::contest
