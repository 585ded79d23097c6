// A contest's problems, ready to judge and to show. All their data is copied into the cache, so editing a package
// changes nothing until it is loaded again.
#pragma once

#include "contest/config/contest_config.hpp"
#include "contest/judging/problem_bundle.hpp"

namespace xorjudge::contest {

// What teams may have of a problem.
struct Papers {
    std::string statement;  // Markdown; empty if it has only a PDF, or nothing
    Files downloads;        // statement.pdf, samples.zip and the attachments
    Files figures;          // those that the statement names
};

struct SetProblem {
    Task task;
    Prepared prepared;
    Papers papers;
    Parcel parcel;  // empty unless there may be workers
};

using ProblemSet = std::map<std::string, std::shared_ptr<const SetProblem>>;

// Where its package is: in the contest's folder, or else among the bundled ones. Throws BadInput.
fs::path package_of(const Listing& listing, const fs::path& folder, const EngineSettings& settings);

Papers papers_of(const Problem& problem);

// A time limit that was inferred for one of the `earlier` tasks stands while its data does. `starting` hears of each
// listing before it is prepared. Throws BadInput.
ProblemSet load_problems(Engine& engine, const fs::path& folder, const Setup& setup, const std::vector<Task>& earlier,
                         bool has_workers, const std::function<void(std::size_t index)>& starting = {});

// Throws BadInput if one that the contest names is not installed, unless workers may have it.
std::vector<Tongue> offered_languages(Engine& engine, const Setup& setup, bool has_workers);

}  // namespace xorjudge::contest
