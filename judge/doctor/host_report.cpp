// Measures the host, and writes the report as text and as JSON.
#include "doctor/host_report.hpp"

#include <fmt/core.h>

#include "base/json.hpp"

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

using report::Colour;

std::string language_line(const engine::LanguageCheck& language, const report::Style& style) {
    using enum engine::LanguageCheck::Status;
    const std::string mark = language.status == works    ? style.paint(Colour::green, "✓")
                             : language.status == broken ? style.paint(Colour::red, "✗")
                                                         : style.paint(Colour::yellow, "-");
    std::string text =
        fmt::format("  {} {:<11} {:<26} {}\n", mark, printable_line(language.id), printable_line(language.name),
                    printable_line(language.status == missing ? language.message : language.tool.string()));
    return language.status == broken || language.status == untried ? text + report::indented(language.message, 6)
                                                                   : text;
}

std::string noise_line(const std::string& label, const TimingNoise& noise) {
    return fmt::format("  {:<10} {} runs of one loop: median {}, spread {:.0f}%\n", label, noise.runs,
                       describe(noise.median), noise.spread * 100);
}

Json noise_json(const TimingNoise& noise) {
    return {{"runs", noise.runs}, {"median_ms", to_seconds(noise.median) * 1000}, {"spread", noise.spread}};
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

std::string host_text(const HostReport& host, const report::Style& style) {
    const auto& [level, reason] = host.sandbox;
    const Colour colour = level == sandbox::SandboxLevel::none ? Colour::red : Colour::green;
    std::string text = style.paint(Colour::bold, "Sandbox") + "\n";
    text += fmt::format("  {}: {}\n", style.paint(colour, sandbox::to_string(level)), printable_line(reason));
    text += style.paint(Colour::bold, "Languages") + "\n";
    for (const engine::LanguageCheck& language : host.languages) text += language_line(language, style);
    text += style.paint(Colour::bold, "Timing noise") + "\n" + noise_line("alone", host.idle);
    if (host.threads > 1) text += noise_line(fmt::format("{} at once", host.threads), host.under_load);
    if (host.idle.spread > 0.1)
        text += "  Times vary by over 10% here, so a program near the time limit may get AC or TLE.\n";
    if (host.under_load.median > scaled(host.idle.median, 1.1))
        text += "  Programs slow each other down here. Use -j 1 when exact times matter.\n";
    return text;
}

std::string host_json(const HostReport& host) {
    Json languages = Json::array();
    for (const engine::LanguageCheck& language : host.languages) {
        constexpr std::array statuses{"works", "missing", "broken", "untried"};
        languages.push_back({{"id", language.id},
                             {"name", language.name},
                             {"status", statuses.at(static_cast<std::size_t>(language.status))},
                             {"tool", language.tool.empty() ? Json() : Json(language.tool.string())},
                             {"message", printable(language.message)}});
    }
    const Json level{{"level", sandbox::to_string(host.sandbox.level)}, {"reason", host.sandbox.reason}};
    const Json noise{{"alone", noise_json(host.idle)}, {"crowded", noise_json(host.under_load)}};
    return dump_json(
               {{"sandbox", level}, {"workers", host.threads}, {"languages", languages}, {"timing_noise", noise}}) +
           "\n";
}

}  // namespace xorjudge::doctor
