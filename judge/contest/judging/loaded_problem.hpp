// A contest's problems, ready to judge and to show. All their data is copied into the cache, so editing a package
// changes nothing until it is loaded again.
#pragma once

#include "contest/config/contest_config.hpp"
#include "contest/judging/problem_bundle.hpp"

namespace xorjudge::contest {

// What teams may have of a problem.
struct PublicFiles {
    std::string statement;  // Markdown; empty if it has only a PDF, or nothing
    Files downloads;        // statement.pdf, samples.zip and the attachments
    Files figures;          // those that the statement names
};

struct LoadedProblem {
    ContestProblem info;
    engine::PreparedProblem prepared;
    PublicFiles public_files;
    ProblemBundle bundle;  // empty unless there may be workers
};

using LoadedProblems = std::map<std::string, std::shared_ptr<const LoadedProblem>>;

// Where its package is: in the contest's folder, or else among the bundled ones. Throws BadInput.
fs::path find_package(const ProblemConfig& problem_config, const fs::path& folder,
                      const engine::EngineSettings& settings);

PublicFiles collect_public_files(const Problem& problem);

// A time limit that was inferred for one of the `earlier` tasks stands while its data does. `starting` hears of each
// listing before it is prepared. Throws BadInput.
LoadedProblems load_problems(engine::Engine& engine, const fs::path& folder, const ContestConfig& config,
                             const std::vector<ContestProblem>& earlier, bool has_workers,
                             const std::function<void(std::size_t index)>& on_problem_start = {});

// Throws BadInput if one that the contest names is not installed, unless workers may have it.
std::vector<ContestLanguage> offered_languages(engine::Engine& engine, const ContestConfig& config, bool has_workers);

}  // namespace xorjudge::contest
