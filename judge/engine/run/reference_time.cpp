#include "engine/run/reference_time.hpp"

#include "engine/prepare/extra_tests.hpp"
#include "engine/prepare/jury_solutions.hpp"
#include "problem/time_limit.hpp"

namespace xorjudge::engine {

std::optional<Duration> reference_time(Engine& engine, const Problem& problem) {
    const std::vector<Source> references = reference_solutions(engine, problem);
    if (references.empty()) return std::nullopt;
    const auto [prepared, limit] = prepare_with_time_limit(engine, problem, PrepareFor::judging);
    const toolchain::Program program = build_jury_solution(engine, problem, references.front());
    std::vector<SubmissionRun> runs{{references.front().path.string(), &program, {limit, kill_time_for(limit)}}};
    run_tests(engine, prepared, runs, ResultCache::on);
    Duration slowest{};
    for (const auto& result : runs.front().results) {
        if (!result || result->verdict != Verdict::AC) return std::nullopt;
        slowest = std::max(slowest, result->cpu);
    }
    return slowest;
}

}  // namespace xorjudge::engine
