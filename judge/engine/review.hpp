// Verifies a package: is its data valid, and is each example submission judged as declared?
#pragma once

#include "engine/runs.hpp"

namespace xorjudge {

struct ExampleReview {
    std::string name;
    std::string language;
    std::optional<Judgement> judgement;
    std::string not_run;  // why there is no judgement
    Words unmet;
};

struct Review {
    std::string id;
    bool is_broken = false;  // it cannot be judged at all
    Diagnostics diagnostics;
    Words case_names;
    std::optional<Duration> time_limit;
    bool time_limit_is_inferred = false;
    Bytes memory_limit;
    std::vector<ExampleReview> examples;

    bool is_ok() const;
};

// Mistakes in the package are in the result, not thrown.
Review review_package(Engine& engine, const fs::path& folder, ResultCache cache);

}  // namespace xorjudge
