#include "engine/language_check.hpp"

#include <algorithm>

namespace xorjudge {
namespace {

constexpr std::size_t noise_runs = 9;

Limits trial_limits() {
    Limits limits = tool_limits(std::chrono::seconds(10), mib(256), mib(1));
    limits.tasks = Limits().tasks;
    return limits;
}

void fill_in_check(Engine& engine, const Language& language, LanguageCheck& check) {
    using enum LanguageCheck::Status;
    try {
        check.tool = engine.toolchain.installation(language).tool;
        check.name = engine.toolchain.full_name(language);
    } catch (const MissingTool& tool) {
        check.message = tool.what();
        return;
    }
    check.status = language.example.empty() ? untried : broken;
    check.message = "it has no 'example' in languages.yaml to try";
    if (check.status == untried) return;
    try {
        const Build build = engine.toolchain.build_example(language);
        check.message = clipped(build.message, 600);
        if (!build.program) return;
        const Command command = build.program->command({}, trial_limits());
        const RunResult result = run(*engine.submission_cell(*build.program, {}, {}), command, Content::of("12 10\n"));
        if (!result.outcome.exited_with(0)) {
            check.message = "a small program " + describe(result.outcome, command.limits) + last_words(result.errors);
        } else if (trimmed(result.output.text()) != "6") {
            check.message = "a small program gave a wrong result" + last_words(result.output.text());
        } else {
            check.status = works;
        }
    } catch (const Fault& fault) {
        check.message = fault.what();
    }
}

// The shell counts, so that this needs no compiler.
TimingNoise measure_noise(Engine& engine, std::size_t at_once) {
    const Command command{{"/bin/sh", "-c", "i=0; while [ $i -lt 50000 ]; do i=$((i + 1)); done"}, {}, trial_limits()};
    std::vector<Duration> times(at_once * noise_runs);
    for (std::size_t worker = 0; worker < at_once; ++worker) {
        engine.jobs.add([&, worker] {
            const Sandbox::Lease cell = engine.sandbox.fresh_cell({});
            for (std::size_t i = 0; i < noise_runs; ++i) {
                const Outcome outcome = run(*cell, command, {}).outcome;
                if (!outcome.exited_with(0)) throw Fault("the timing loop " + describe(outcome, command.limits));
                times[worker * noise_runs + i] = outcome.cpu;
            }
        });
    }
    engine.jobs.run();
    std::ranges::sort(times);
    const Duration median = times[times.size() / 2];
    return {times.size(), median, to_seconds(times.back() - times.front()) / to_seconds(median)};
}

}  // namespace

std::vector<LanguageCheck> try_languages(Engine& engine, const std::vector<Language>& languages) {
    std::vector<LanguageCheck> checks(languages.size());
    for (std::size_t i = 0; i < languages.size(); ++i) {
        checks[i] = {languages[i].id, languages[i].name};
        engine.jobs.add([&, i] { fill_in_check(engine, languages[i], checks[i]); });
    }
    engine.jobs.run();
    return checks;
}

std::string version_of(Engine& engine, const Language& language) {
    return engine.toolchain.version(language);
}

HostReport examine_host(Engine& engine) {
    HostReport report{engine.sandbox.choice(), engine.jobs.workers()};
    report.languages = try_languages(engine, engine.toolchain.languages().all());
    engine.events.started("measure the timing noise");
    report.alone = measure_noise(engine, 1);
    report.crowded = measure_noise(engine, report.workers);
    return report;
}

}  // namespace xorjudge
