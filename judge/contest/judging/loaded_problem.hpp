// A contest's problems, ready to judge and to show. All their data is copied into the cache, so editing a package
// changes nothing until it is loaded again.
#pragma once

#include "contest/config/contest_config.hpp"
#include "contest/judging/explanation_package.hpp"
#include "contest/judging/problem_help.hpp"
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
    ProblemHelp help;
    SubmissionForm form;
    ProblemBundle bundle;  // Empty unless this is a server that may have workers.
    TimeLimitFit fit;      // What the log would record if the time limit were fitted now.
    // Null on a worker, which fetches the bundle when it first explains a failure on the problem.
    std::shared_ptr<const ExplanationPackage> explanation_package;
    ProblemBundle explanation_bundle;  // Like `bundle`.
    Digest explanation_digest;         // Covers the programs that make and answer new inputs.
    Time loaded_at = wall_clock();

    ExtraTime extra_time(const std::string& language) const {
        return find_extra_time(prepared.problem.limits.language_times, language);
    }
    std::string version(const std::string& language) const { return info.version(extra_time(language)); }
};

// By id.
using LoadedProblems = std::map<std::string, std::shared_ptr<const LoadedProblem>>;

// Looks for the package in the contest's folder, and then among the bundled problems. Throws BadInput.
fs::path find_package(const ProblemConfig& entry, const fs::path& folder, const engine::EngineSettings& settings);

// Reads the package, with all that the entry in problems.yaml replaces. Throws BadInput.
Problem read_listed_package(const ProblemConfig& entry, const fs::path& package,
                            const engine::EngineSettings& settings);

// Whether the log has a fitted time limit, and the files have not been given another limit since then. `limits` are
// those of read_listed_package().
bool keeps_fitted_limit(const ContestProblem& logged, const ProblemLimits& limits);

// What loading needs to know of the contest, besides its files.
struct LoadContext {
    // The problems as the log has them. An inferred time limit is kept while the test data is unchanged. A fitted one
    // is kept as keeps_fitted_limit() says, but before the contest has begun, `time_limit: fit` follows any edit.
    std::vector<ContestProblem> earlier;
    bool has_begun = false;
    std::vector<ContestLanguage> languages;
    bool has_workers = false;
};

// `on_problem_start` is called before each problem is prepared. Throws BadInput.
LoadedProblems load_problems(engine::Engine& engine, const fs::path& folder, const ContestConfig& config,
                             const LoadContext& context,
                             const std::function<void(std::size_t index)>& on_problem_start = {});

}  // namespace xorjudge::contest
