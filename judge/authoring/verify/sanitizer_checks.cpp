#include "authoring/verify/sanitizer_checks.hpp"
#include <fmt/core.h>
#include <algorithm>
#include "engine/prepare/build.hpp"
#include "engine/run/submission_run.hpp"
#include "problem/time_limit.hpp"
#include "stress/explain/crash_report.hpp"

namespace xorjudge::authoring {
namespace {

constexpr int sanitizers_slowdown = 20;

void run_solution_under_sanitizers(engine::Engine& engine, const engine::PreparedProblem& prepared,
                                   const JurySolution& solution, Duration time) {
    const Problem& problem = prepared.problem;
    try {
        if (!solution.source.read_error.empty() ||
            engine::detect_jury_language(engine, problem, solution.source).sanitize.empty())
            return;
    } catch (const toolchain::UnknownLanguage&) {
        return;  // the review has said so
    }
    const toolchain::BuildResult build =
        engine::build_submission(engine, problem, solution.source, engine::BuildMode::sanitized);
    if (!build.program)
        throw BadInput(Diagnostics{{Severity::warning,
                                    {solution.source.path},
                                    "this was not run under sanitizers" + engine::stderr_suffix(build.message)}});
    engine::SubmissionRun run{solution.name + " under sanitizers", &*build.program, {time, kill_time_for(time)}};
    engine::run_tests_sequentially(engine, prepared, run, engine::ResultCache::on);
    for (std::size_t i = 0; i < problem.cases.size(); ++i) {
        const auto& result = run.results[i];
        if (!result || result->verdict == Verdict::AC) continue;
        const auto cause = stress::parse_crash_report(result->stderr_tail, solution.source.files);
        const bool is_too_costly = !cause && (result->verdict == Verdict::TLE || result->verdict == Verdict::MLE);
        Position position{solution.source.path, cause ? static_cast<int>(cause->line) : 0};
        if (position.line > 0 && fs::is_directory(position.file)) position.file /= cause->file;
        throw BadInput(Diagnostics{
            {is_too_costly ? Severity::warning : Severity::error, position,
             fmt::format("under sanitizers, on {}: {}", problem.cases[i].name,
                         cause ? cause->cause : fmt::format("{}, {}", to_string(result->verdict), result->message))}});
    }
}

}  // namespace

void check_under_sanitizers(engine::Engine& engine, const engine::PreparedProblem& prepared, Duration time_limit) {
    Problem problem = prepared.problem;
    problem.warnings.clear();
    problem.limits.generator_time *= sanitizers_slowdown;
    problem.limits.validation_time *= sanitizers_slowdown;
    Diagnostics found;
    engine::PreparedProblem sanitized = prepared;
    collect_errors(found, [&] {
        sanitized = engine::prepare(engine, problem, engine::PrepareFor::verifying, engine::BuildMode::sanitized);
        // An older package's validators only warn, and have done so for input that they refuse without sanitizers too.
        for (const Diagnostic& reported : sanitized.problem.warnings) {
            if (reported.severity == Severity::error &&
                std::ranges::count(prepared.problem.warnings, reported.position.file,
                                   [](const Diagnostic& d) { return d.position.file; }) == 0)
                found.push_back(reported);
        }
    });
    for (Diagnostic& diagnostic : found) diagnostic.message.insert(0, "under sanitizers, ");
    for (const JurySolution& solution : prepared.problem.jury_solutions) {
        if (is_accepted(solution))
            engine.jobs.add(
                [&] { run_solution_under_sanitizers(engine, sanitized, solution, sanitizers_slowdown * time_limit); });
    }
    collect_errors(found, [&] { engine.jobs.run(); });
    if (!found.empty()) throw BadInput(std::move(found));
}

}  // namespace xorjudge::authoring
