#include "authoring/verify/sanitizer_checks.hpp"
#include <fmt/core.h>
#include <algorithm>
#include "stress/explain/crash_report.hpp"
#include "engine/prepare/build.hpp"
#include "engine/run/submission_run.hpp"
#include "problem/time_limit.hpp"

namespace xorjudge {
namespace {

constexpr int sanitizers_slowdown = 20;

void sanitize_example(Engine& engine, const Prepared& prepared, const Example& example, Duration time) {
    const Problem& problem = prepared.problem;
    try {
        if (!example.source.flaw.empty() || language_for(engine, problem, example.source).sanitize.empty()) return;
    } catch (const UnknownLanguage&) {
        return;  // the review has said so
    }
    const Build build = build_submission(engine, problem, example.source, Flavour::sanitized);
    if (!build.program)
        throw BadInput(Diagnostics{{Severity::warning,
                                    {example.source.path},
                                    "this was not run under sanitizers" + last_words(build.message)}});
    Entrant entrant{example.name + " under sanitizers", &*build.program, {time, cutoff_for(time)}};
    run_cases_in_turn(engine, prepared, entrant, ResultCache::on);
    for (std::size_t i = 0; i < problem.cases.size(); ++i) {
        const auto& result = entrant.results[i];
        if (!result || result->verdict == Verdict::AC) continue;
        const auto cause = read_crash_report(result->errors, example.source.files);
        const bool is_too_costly = !cause && (result->verdict == Verdict::TLE || result->verdict == Verdict::MLE);
        Position position{example.source.path, cause ? static_cast<int>(cause->line) : 0};
        if (position.line > 0 && fs::is_directory(position.file)) position.file /= cause->file;
        throw BadInput(Diagnostics{
            {is_too_costly ? Severity::warning : Severity::error, position,
             fmt::format("under sanitizers, on {}: {}", problem.cases[i].name,
                         cause ? cause->cause : fmt::format("{}, {}", name_of(result->verdict), result->message))}});
    }
}

}  // namespace

void review_under_sanitizers(Engine& engine, const Prepared& prepared, Duration time_limit) {
    Problem problem = prepared.problem;
    problem.warnings.clear();
    problem.limits.generator_time *= sanitizers_slowdown;
    problem.limits.validation_time *= sanitizers_slowdown;
    Diagnostics found;
    Prepared sanitized = prepared;
    collect(found, [&] {
        sanitized = prepare(engine, problem, Purpose::reviewing, Flavour::sanitized);
        // An older package's validators only warn, and have done so for input that they refuse without sanitizers too.
        for (const Diagnostic& late : sanitized.problem.warnings) {
            if (late.severity == Severity::error &&
                std::ranges::count(prepared.problem.warnings, late.position.file,
                                   [](const Diagnostic& d) { return d.position.file; }) == 0)
                found.push_back(late);
        }
    });
    for (Diagnostic& one : found) one.message.insert(0, "under sanitizers, ");
    for (const Example& example : prepared.problem.examples) {
        if (is_accepted(example))
            engine.jobs.add([&] { sanitize_example(engine, sanitized, example, sanitizers_slowdown * time_limit); });
    }
    collect(found, [&] { engine.jobs.run(); });
    if (!found.empty()) throw BadInput(std::move(found));
}

}  // namespace xorjudge
