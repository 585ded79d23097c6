// Would the cases catch a bug? Plants bugs in the accepted C and C++ solutions (mutation.hpp), runs the cases, and for
// each mutant that passes looks for an input that proves it wrong (counterexample_search.hpp).
#pragma once

#include "authoring/audit/audit_result.hpp"
#include "engine/engine.hpp"
#include "engine/run/submission_run.hpp"

namespace xorjudge::authoring {

struct AuditSettings {
    Duration time{};  // for the search
    std::uint64_t seed = 0;
    std::size_t max_mutants = 0;  // spread evenly over all that there are
    engine::ResultCache cache = engine::ResultCache::on;
};

// Throws BadInput if there is no such solution that passes the cases.
AuditResult audit_test_data(engine::Engine& engine, const Problem& problem, const AuditSettings& settings);

}  // namespace xorjudge::authoring
