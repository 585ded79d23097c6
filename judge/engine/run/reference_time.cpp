#include "engine/run/reference_time.hpp"

#include "engine/prepare/build.hpp"
#include "engine/prepare/jury_solutions.hpp"
#include "engine/prepare/extra_tests.hpp"
#include "problem/time_limit.hpp"

namespace xorjudge {

std::optional<Duration> reference_time(Engine& engine, const Problem& problem) {
    const std::vector<Source> references = references_of(engine, problem);
    if (references.empty()) return std::nullopt;
    std::vector<BuiltExample> examples;
    add_example_builds(engine, problem, examples, true);
    const Prepared prepared = prepare(engine, problem, Purpose::judging);
    const Duration limit = settle_time_limit(engine, prepared, examples, ResultCache::on);
    const Program program = build_solver(engine, problem, references.front());
    std::vector<Entrant> entrants{{references.front().path.string(), &program, {limit, cutoff_for(limit)}}};
    run_cases(engine, prepared, entrants, ResultCache::on);
    Duration slowest{};
    for (const auto& result : entrants.front().results) {
        if (!result || result->verdict != Verdict::AC) return std::nullopt;
        slowest = std::max(slowest, result->cpu);
    }
    return slowest;
}

}  // namespace xorjudge
