#include "authoring/audit/slow_solutions.hpp"

#include <algorithm>

#include "authoring/audit/optimized_source.hpp"
#include "engine/prepare/build.hpp"
#include "problem/time_limit.hpp"
#include "stress/search.hpp"

namespace xorjudge::authoring {
namespace {

// Some test cases, at least one of which must be too large for a solution.
struct SlowPart {
    std::string subtask;
    std::vector<std::size_t> tests;  // the largest first, since one run that is far too slow settles the matter
};

// One optimized build of a slow solution.
struct OptimizedBuild {
    Source source;
    bool is_narrowed = false;
    bool has_compiled = false;
    bool has_timed_out = false;
    std::vector<std::optional<FastBruteForce>> findings;  // for each SlowPart
};

struct SlowSolution {
    const JurySolution* solution = nullptr;
    std::vector<SlowPart> parts;
    std::vector<OptimizedBuild> builds;
};

bool expects_timeout(const Expectation& expected) {
    const auto has_tle = [](const std::optional<Verdicts>& verdicts) {
        return verdicts && verdicts->contains(Verdict::TLE) && !verdicts->contains(Verdict::AC);
    };
    return has_tle(expected.required) || has_tle(expected.subtask_verdicts);
}

// Whether the package only says that the solution loses points, so that only a run can show where it is too slow.
bool may_lose_points_by_time(const JurySolution& solution) {
    const auto limits_score = [](const Expectation& expected) { return expected.score || expected.is_partial; };
    const auto is_fast_everywhere = [](const Expectation& expected) {
        return expected.must_be_fast() && !expected.cases && !expected.subtask;
    };
    return std::ranges::any_of(solution.expectations, limits_score) &&
           std::ranges::none_of(solution.expectations, is_fast_everywhere);
}

std::vector<OptimizedBuild> plan_optimized_builds(const Source& source) {
    Source narrowed = source;
    bool has_changed = false;
    for (File& file : narrowed.files) {
        const std::string text = file.content.text();
        const std::string new_text = with_32_bit_integers(text);
        has_changed = has_changed || new_text != text;
        file.content = Content::from_string(new_text);
    }
    std::vector<OptimizedBuild> builds{{.source = with_optimization_pragmas(source)}};
    if (has_changed) builds.push_back({.source = with_optimization_pragmas(narrowed), .is_narrowed = true});
    return builds;
}

// The check of one problem. It owns nothing, and its jobs only read it.
class SlowSolutionChecker {
public:
    SlowSolutionChecker(engine::Engine& engine, const engine::PreparedProblem& prepared, Duration limit,
                        engine::ResultCacheMode cache)
        : engine_(engine), prepared_(prepared), problem_(prepared.problem), limit_(limit), cache_(cache) {}

    // It may run jobs of its own.
    std::vector<SlowPart> find_slow_parts(const JurySolution& solution) const {
        std::vector<SlowPart> parts;
        for (const Expectation& expected : solution.expectations) {
            if (expects_timeout(expected)) parts.push_back(part_covered_by(expected));
        }
        if (!parts.empty() || !may_lose_points_by_time(solution)) return parts;
        for (const std::size_t group : groups_with_timeout(solution))
            parts.push_back(part_covered_by({.subtask = group}));
        return parts;
    }

    // Call it from inside a job.
    void build_and_run(const SlowSolution& slow, OptimizedBuild& build) const {
        build.findings.resize(slow.parts.size());
        const auto program = engine::build_submission(engine_, problem_, build.source).program;
        if (!program) return;
        build.has_compiled = true;
        // With the margin as its limit, a run that ends in time has its output checked.
        const Duration allowed = brute_force_margin * limit_;
        engine::SubmissionRun run{.name = slow.solution->name + (build.is_narrowed ? " narrowed" : " optimized"),
                                  .program = &*program,
                                  .time = {allowed, allowed},
                                  .run_all = true};
        const auto judge = engine::make_test_runner(engine_, prepared_, run, cache_);
        const auto is_accepted_in_margin = [&](std::size_t test) {
            judge(test);
            if (run.results[test] && run.results[test]->verdict == Verdict::TLE) build.has_timed_out = true;
            return run.results[test] && run.results[test]->verdict == Verdict::AC && run.results[test]->fraction >= 1;
        };
        const auto time_on = [&](std::size_t test) { return run.results[test]->cpu; };
        for (std::size_t i = 0; i < slow.parts.size(); ++i) {
            const SlowPart& part = slow.parts[i];
            if (part.tests.empty() || !std::ranges::all_of(part.tests, is_accepted_in_margin)) continue;
            const std::size_t slowest = std::ranges::max(part.tests, {}, time_on);
            build.findings[i] = FastBruteForce{.solution = slow.solution->name,
                                               .subtask = part.subtask,
                                               .is_narrowed = build.is_narrowed,
                                               .slowest_test = problem_.cases[slowest].name,
                                               .time = time_on(slowest),
                                               .passes = time_on(slowest) <= limit_};
        }
    }

private:
    SlowPart part_covered_by(const Expectation& expected) const {
        SlowPart part{.tests = stress::order_by_input_size(problem_.cases)};
        if (expected.subtask) part.subtask = problem_.groups[*expected.subtask].name;
        std::erase_if(part.tests, [&](std::size_t test) { return !expected.covers(problem_.cases[test]); });
        std::ranges::reverse(part.tests);
        return part;
    }

    // The groups in which the solution's ordinary build exceeds the time limit.
    std::set<std::size_t> groups_with_timeout(const JurySolution& solution) const {
        std::optional<toolchain::Program> program;
        engine_.jobs.add([&] { program = engine::build_submission(engine_, problem_, solution.source).program; });
        engine_.jobs.run();
        if (!program) return {};
        std::vector<engine::SubmissionRun> runs{{solution.name, &*program, {limit_, kill_time_for(limit_)}}};
        engine::run_tests(engine_, prepared_, runs, cache_);
        std::set<std::size_t> groups;
        for (std::size_t i = 0; i < problem_.cases.size(); ++i) {
            const std::optional<TestResult>& result = runs.front().results[i];
            if (!result || result->verdict != Verdict::TLE) continue;
            for (const std::size_t group : groups_of(problem_.cases[i])) groups.insert(group);
        }
        groups.erase(sample_group);
        return groups;
    }

    engine::Engine& engine_;
    const engine::PreparedProblem& prepared_;
    const Problem& problem_;
    Duration limit_;
    engine::ResultCacheMode cache_;
};

// The narrowed build is the larger change, so it is reported only if it is clearly the greater danger.
std::optional<FastBruteForce> worst_finding(const SlowSolution& slow, std::size_t part) {
    const std::optional<FastBruteForce>& plain = slow.builds.front().findings[part];
    const std::optional<FastBruteForce>& narrowed = slow.builds.back().findings[part];
    const bool only_narrowed_passes = plain && !plain->passes && narrowed && narrowed->passes;
    return !plain || only_narrowed_passes ? narrowed : plain;
}

}  // namespace

SlowSolutionsResult check_slow_solutions(engine::Engine& engine, const engine::PreparedProblem& prepared,
                                         const std::vector<const JurySolution*>& c_or_cpp_solutions,
                                         Duration time_limit, engine::ResultCacheMode cache, Diagnostics& warnings) {
    const SlowSolutionChecker checker(engine, prepared, time_limit, cache);
    std::vector<SlowSolution> slow_solutions;
    for (const JurySolution* solution : c_or_cpp_solutions) {
        std::vector<SlowPart> parts = checker.find_slow_parts(*solution);
        if (!parts.empty())
            slow_solutions.push_back({solution, std::move(parts), plan_optimized_builds(solution->source)});
    }
    engine.events.started("run the slow solutions with optimization");
    for (SlowSolution& slow : slow_solutions) {
        for (OptimizedBuild& build : slow.builds) engine.jobs.add([&] { checker.build_and_run(slow, build); });
    }
    engine.jobs.run();

    SlowSolutionsResult result;
    for (const SlowSolution& slow : slow_solutions) {
        if (!slow.builds.front().has_compiled) {
            const char* message = "this solution was skipped, because it does not compile with optimization pragmas";
            warnings.push_back({Severity::warning, {slow.solution->source.path}, message});
            continue;
        }
        const std::size_t earlier_findings = result.too_fast.size();
        for (std::size_t part = 0; part < slow.parts.size(); ++part) {
            if (auto found = worst_finding(slow, part)) result.too_fast.push_back(std::move(*found));
        }
        // A brute force that refuses large inputs says nothing about speed.
        if (slow.builds.front().has_timed_out || result.too_fast.size() > earlier_findings)
            result.solutions.push_back(slow.solution->name);
    }
    return result;
}

}  // namespace xorjudge::authoring
