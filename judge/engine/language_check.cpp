#include "engine/language_check.hpp"

#include <algorithm>

namespace xorjudge::engine {
namespace {

constexpr std::size_t noise_runs = 9;

sandbox::Limits check_limits() {
    sandbox::Limits limits = tool_limits(std::chrono::seconds(10), mib(256), mib(1));
    limits.tasks = sandbox::Limits().tasks;
    return limits;
}

void check_language(Engine& engine, const toolchain::Language& language, LanguageCheck& check) {
    using enum LanguageCheck::Status;
    try {
        check.tool = engine.toolchain.installation(language).tool;
        check.name = engine.toolchain.full_name(language);
    } catch (const toolchain::MissingTool& tool) {
        check.message = tool.what();
        return;
    }
    check.status = language.example.empty() ? untried : broken;
    check.message = "it has no 'example' in languages.yaml to try";
    if (check.status == untried) return;
    try {
        const toolchain::BuildResult build = engine.toolchain.build_example(language);
        check.message = truncate_text(build.message, 600);
        if (!build.program) return;
        const sandbox::Command command = build.program->command({}, check_limits());
        const sandbox::RunResult result =
            sandbox::run(*engine.submission_sandbox(*build.program, {}, {}), command, Content::from_string("12 10\n"));
        if (!result.outcome.exited_with(0)) {
            check.message = "a small program " + sandbox::describe_outcome(result.outcome, command.limits) +
                            stderr_suffix(result.errors);
        } else if (trimmed(result.output.text()) != "6") {
            check.message = "a small program gave a wrong result" + stderr_suffix(result.output.text());
        } else {
            check.status = works;
        }
    } catch (const InternalError& error) {
        check.message = error.what();
    }
}

// The shell counts, so that this needs no compiler.
TimingNoise measure_noise(Engine& engine, std::size_t at_once) {
    const sandbox::Command command{
        {"/bin/sh", "-c", "i=0; while [ $i -lt 50000 ]; do i=$((i + 1)); done"}, {}, check_limits()};
    std::vector<Duration> times(at_once * noise_runs);
    for (std::size_t worker = 0; worker < at_once; ++worker) {
        engine.jobs.add([&, worker] {
            const sandbox::Sandbox::Lease instance = engine.sandbox.fresh_instance({});
            for (std::size_t i = 0; i < noise_runs; ++i) {
                const sandbox::Outcome outcome = sandbox::run(*instance, command, {}).outcome;
                if (!outcome.exited_with(0))
                    throw InternalError("the timing loop " + sandbox::describe_outcome(outcome, command.limits));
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

std::vector<LanguageCheck> check_languages(Engine& engine, const std::vector<toolchain::Language>& languages) {
    std::vector<LanguageCheck> checks(languages.size());
    for (std::size_t i = 0; i < languages.size(); ++i) {
        checks[i] = {languages[i].id, languages[i].name};
        engine.jobs.add([&, i] { check_language(engine, languages[i], checks[i]); });
    }
    engine.jobs.run();
    return checks;
}

std::string language_version(Engine& engine, const toolchain::Language& language) {
    return engine.toolchain.version(language);
}

HostReport inspect_host(Engine& engine) {
    HostReport report{engine.sandbox.level_choice(), engine.jobs.thread_count()};
    report.languages = check_languages(engine, engine.toolchain.languages().all());
    engine.events.started("measure the timing noise");
    report.idle = measure_noise(engine, 1);
    report.under_load = measure_noise(engine, report.threads);
    return report;
}

}  // namespace xorjudge::engine
