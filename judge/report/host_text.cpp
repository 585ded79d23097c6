#include <fmt/core.h>

#include "report/judgement_text.hpp"

namespace xorjudge::report {
namespace {

std::string language_line(const engine::LanguageCheck& language, const Style& style) {
    using enum engine::LanguageCheck::Status;
    const std::string mark = language.status == works    ? style.paint(Colour::green, "✓")
                             : language.status == broken ? style.paint(Colour::red, "✗")
                                                         : style.paint(Colour::yellow, "-");
    std::string text =
        fmt::format("  {} {:<11} {:<26} {}\n", mark, printable_line(language.id), printable_line(language.name),
                    printable_line(language.status == missing ? language.message : language.tool.string()));
    return language.status == broken || language.status == untried ? text + indented(language.message, 6) : text;
}

std::string noise_line(const std::string& label, const engine::TimingNoise& noise) {
    return fmt::format("  {:<10} {} runs of one loop: median {}, spread {:.0f}%\n", label, noise.runs,
                       describe(noise.median), noise.spread * 100);
}

}  // namespace

std::string host_text(const engine::HostReport& host, const Style& style) {
    std::string text =
        fmt::format("{}\n  {}: {}\n", style.paint(Colour::bold, "Sandbox"),
                    style.paint(host.sandbox.level == sandbox::SandboxLevel::none ? Colour::red : Colour::green,
                                sandbox::to_string(host.sandbox.level)),
                    printable_line(host.sandbox.reason));
    text += style.paint(Colour::bold, "Languages") + "\n";
    for (const engine::LanguageCheck& language : host.languages) text += language_line(language, style);
    text += style.paint(Colour::bold, "Timing noise") + "\n" + noise_line("alone", host.idle);
    if (host.threads > 1) text += noise_line(fmt::format("{} at once", host.threads), host.under_load);
    if (host.idle.spread > 0.1)
        text += "  The spread is over 10%: a time that near the limit may get either verdict on this host.\n";
    if (host.under_load.median > scaled(host.idle.median, 1.1))
        text += "  Runs slow each other down here: use -j 1 where times matter.\n";
    return text;
}

}  // namespace xorjudge::report
