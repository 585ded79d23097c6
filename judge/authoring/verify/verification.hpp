// Verifies a package: is its data valid, and is each example submission judged as declared?
#pragma once

#include "engine/prepare/preparation.hpp"
#include "engine/run/submission_run.hpp"
#include "formats/format.hpp"

namespace xorjudge::authoring {

struct SolutionResult {
    std::string name;
    std::string language;
    std::optional<Judgement> judgement;
    std::string skip_reason;  // why there is no judgement
    Strings failures;
    bool has_expectation = false;  // otherwise any verdict on its cases passes
    std::string language_name;     // with its implementation and version; empty if it was not run
};

struct Verification {
    std::string id;
    bool is_broken = false;  // it cannot be judged at all
    std::optional<formats::Format> format;
    fs::path root;  // where its links may lead
    bool root_is_outside_folder = false;
    Diagnostics diagnostics;
    Strings test_case_names;
    Strings answer_solutions;  // the solutions that wrote answers
    std::optional<Duration> time_limit;
    bool time_limit_is_inferred = false;
    std::optional<Duration> suggested_time_limit;  // by the examples that must be fast
    Bytes memory_limit;
    std::vector<SolutionResult> solutions;

    bool is_ok() const;
};

// One more check, which throws BadInput with what it finds.
using ExtraCheck = std::function<void(const engine::PreparedProblem&, const Verification& so_far)>;

// Mistakes in the package are in the result, not thrown.
Verification verify_package(engine::Engine& engine, const fs::path& path, engine::ResultCache cache,
                            const ExtraCheck& extra_check = {});

}  // namespace xorjudge::authoring
