// Measures the host.
#include "doctor/host_report.hpp"

#include <algorithm>

namespace xorjudge::doctor {
namespace {

constexpr std::size_t noise_runs = 9;

// The loop is a shell script, so that this needs no compiler.
TimingNoise measure_noise(engine::Engine& engine, std::size_t at_once) {
    const sandbox::Command command{{"/bin/sh", "-c", "i=0; while [ $i -lt 50000 ]; do i=$((i + 1)); done"},
                                   {},
                                   sandbox::tool_limits(std::chrono::seconds(10), mib(256), mib(1))};
    std::vector<Duration> times(at_once * noise_runs);
    for (std::size_t thread = 0; thread < at_once; ++thread) {
        engine.jobs.add([&, thread] {
            const sandbox::Sandbox::Lease instance = engine.sandbox.fresh_instance({});
            for (std::size_t i = 0; i < noise_runs; ++i) {
                const sandbox::Outcome outcome = sandbox::run(*instance, command, {}).outcome;
                if (!outcome.exited_with(0))
                    throw InternalError("the timing loop " + sandbox::describe_outcome(outcome, command.limits));
                times[thread * noise_runs + i] = outcome.cpu;
            }
        });
    }
    engine.jobs.run();
    std::ranges::sort(times);
    const Duration median = times[times.size() / 2];
    return {.runs = times.size(),
            .median = median,
            .spread = to_seconds(times.back() - times.front()) / to_seconds(median)};
}

}  // namespace

HostReport inspect_host(engine::Engine& engine) {
    HostReport host{.sandbox = engine.sandbox.level_choice(), .threads = engine.jobs.thread_count()};
    host.languages = engine::check_languages(engine, engine.toolchain.languages().all());
    engine.events.started("measure the timing noise");
    host.idle = measure_noise(engine, 1);
    host.under_load = measure_noise(engine, host.threads);
    return host;
}

}  // namespace xorjudge::doctor
