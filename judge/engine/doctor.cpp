#include "engine/doctor.hpp"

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
    const Installation& tools = engine.toolchain.installation(language);
    const Command command{expand(language.version, tools.placeholders),
                          expand(expand(language.environment, tools.placeholders), memory_placeholders(mib(2048))),
                          tool_limits(std::chrono::seconds(30), mib(2048), mib(1))};
    Recipe recipe("version", "ask for the version of " + language.name);
    recipe.with("the compiler", tools.identity).with("the command", join(command.arguments, " "));
    if (const auto known = engine.store.find(recipe)) return known->data;
    const RunResult result = run(*engine.sandbox.fresh_cell({{}, tools.readable, true, mib(16)}), command, {});
    const Words lines = split(result.output.head(kib(4)) + result.errors, '\n');
    const auto numbered = std::ranges::find_if(lines, [](const std::string& line) {
        return line.find('.') != std::string::npos && std::ranges::any_of(line, is_digit) &&
               !line.starts_with("OpenJDK");
    });
    if (!result.outcome.exited_with(0) || numbered == lines.end()) return "unknown";
    return engine.store.put(recipe, {std::string(trimmed(*numbered))}).data;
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
