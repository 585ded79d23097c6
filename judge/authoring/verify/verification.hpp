// Verifies a package: is its data valid, and is each example submission judged as declared?
#pragma once

#include "engine/prepare/preparation.hpp"
#include "engine/run/submission_run.hpp"

namespace xorjudge {

struct ExampleReview {
    std::string name;
    std::string language;
    std::optional<Judgement> judgement;
    std::string not_run;  // why there is no judgement
    Words unmet;
    bool is_declared = false;   // otherwise any verdict on its cases passes
    std::string language_name;  // with its implementation and version; empty if it was not run
};

struct Review {
    std::string id;
    bool is_broken = false;  // it cannot be judged at all
    std::optional<Format> format;
    fs::path root;  // where its links may lead
    bool reaches_beyond_folder = false;
    Diagnostics diagnostics;
    Words case_names;
    Words answers_by;  // the solutions that wrote answers
    std::optional<Duration> time_limit;
    bool time_limit_is_inferred = false;
    std::optional<Duration> suggested_time_limit;  // by the examples that must be fast
    Bytes memory_limit;
    std::vector<ExampleReview> examples;

    bool is_ok() const;
};

// One more check, which throws BadInput with what it finds.
using FurtherReview = std::function<void(const Prepared&, const Review& so_far)>;

// Mistakes in the package are in the result, not thrown.
Review review_package(Engine& engine, const fs::path& path, ResultCache cache, const FurtherReview& further = {});

}  // namespace xorjudge
