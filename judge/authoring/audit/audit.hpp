// Would the cases catch a bug? Plants bugs in the accepted C and C++ solutions (mutation.hpp), runs the cases, and for
// each mutant that passes looks for an input that proves it wrong (counterexample_search.hpp).
#pragma once

#include "engine/engine.hpp"
#include "engine/run/submission_run.hpp"
#include "authoring/audit/audit_result.hpp"

namespace xorjudge {

struct AuditPlan {
    Duration time{};  // for the search
    std::uint64_t seed = 0;
    std::size_t most_mutants = 0;  // spread evenly over all that there are
    ResultCache cache = ResultCache::on;
};

// Throws BadInput if there is no such solution that passes the cases.
AuditResult audit(Engine& engine, const Problem& problem, const AuditPlan& plan);

}  // namespace xorjudge
