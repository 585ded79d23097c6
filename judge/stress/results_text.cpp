#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "report/text_blocks.hpp"
#include "report/judgement_text.hpp"

namespace xorjudge {
namespace {

constexpr std::size_t most_example_lines = 24;

Words example_lines(const Content& content, const Style& style) {
    const Style whole{.width = content.size() > kib(1) ? style.width : 2000};  // a small input is worth every character
    Words lines = short_lines(content.head(kib(8)), false, whole, content.size() > kib(8) ? 4 : most_example_lines);
    if (lines.empty()) lines.push_back(style.paint(Colour::dim, "(nothing)"));
    if (content.size() > kib(8))
        lines.push_back(style.paint(Colour::dim, fmt::format("… {} in all", describe(content.size()))));
    return lines;
}

// The end of a dialogue is where it went wrong.
std::string dialogue_text(const std::vector<Remark>& dialogue, const Style& style) {
    Words rows;
    for (const Remark& remark : dialogue) {
        for (const std::string& line : short_lines(remark.text, false, style))
            rows.push_back(labelled(remark.by_submission ? "you" : "judge", {line}, style));
    }
    if (rows.size() > most_example_lines) {
        const std::size_t cut = rows.size() - most_example_lines + 1;
        rows.erase(rows.begin() + 6, rows.begin() + 5 + static_cast<std::ptrdiff_t>(cut));
        rows[5] = labelled("", {style.paint(Colour::dim, fmt::format("… {} more lines", cut))}, style);
    }
    const bool spoke = std::ranges::any_of(dialogue, &Remark::by_submission);
    return join(rows, "") + (spoke ? "" : labelled("you", {style.paint(Colour::dim, "(nothing arrived)")}, style));
}

std::string counterexample_text(const Counterexample& found, const Problem& problem, bool was_asked_for,
                                const Style& style) {
    std::string text = fmt::format("  {} on this input, {}{}\n", style.verdict(found.result.verdict),
                                   found.first_input ? "shrunk from " : "which is ", printable_line(found.found_on));
    text += labelled(problem.interactive ? "secret" : "input", example_lines(*found.test.input, style), style);
    if (problem.interactive && !problem.multi_pass) text += dialogue_text(found.dialogue, style);
    // A long answer of which there are many is a construction, and would give the solution away.
    const bool spoils =
        problem.checker && !was_asked_for && std::ranges::count(found.test.answer->head(kib(8)), '\n') > 4;
    if (problem.answers_are_outputs && !spoils)
        text += labelled(problem.checker ? "an answer" : "expected", example_lines(*found.test.answer, style), style);
    if (!problem.interactive && (found.result.verdict == Verdict::WA || found.output.size().count > 0))
        text += labelled("got", example_lines(found.output, style), style);
    text += labelled("why", short_lines(found.result.message, true, style), style);
    text += labelled("stderr", short_lines(found.result.errors, true, style), style);
    if (found.first_input && found.to_keep && found.to_keep->size() > found.test.input->size())
        text += labelled("at first", example_lines(*found.first_input, style), style);
    return text + (found.caveat.empty() ? "" : indented(found.caveat, 2));
}

std::string crash_text(const CrashCause& crash, const Style& style) {
    if (crash.line == 0) return fmt::format("  The cause: {}.\n", printable_line(crash.cause));
    return fmt::format("  {}: {}.\n",
                       style.paint(Colour::bold, fmt::format("{}:{}", printable_line(crash.file), crash.line)),
                       printable_line(crash.cause)) +
           labelled(fmt::format("line {}", crash.line).c_str(), short_lines(crash.code, false, style), style);
}

std::string growth_text(const Growth& growth, const Style& style) {
    if (growth.timings.empty()) return {};
    std::string text = style.paint(Colour::dim, fmt::format("  {:>12}  {:>10}", "input tokens", "time")) + "\n";
    const double longest = std::max(1e-3, to_seconds(std::ranges::max(growth.timings, {}, &Timing::cpu).cpu));
    for (const Timing& timing : growth.timings) {
        const auto length = static_cast<std::size_t>(std::ceil(20 * to_seconds(timing.cpu) / longest));
        text += fmt::format("  {:>12}  {:>10}  {}\n", timing.size, (timing.cut_off ? "> " : "") + describe(timing.cpu),
                            replace_all(std::string(length, '#'), "#", "█"));
    }
    if (growth.law.empty()) return text + "  These times fit no simple law.\n";
    return text + fmt::format("  The time grows like {}, where n is the size of the input{}.\n",
                              style.paint(Colour::bold, growth.law),
                              growth.exponent > 0 ? fmt::format(" (measured exponent {:.1f})", growth.exponent) : "");
}

}  // namespace

std::string stress_text(const StressResult& result, const Problem& problem, const Style& style) {
    const std::string effort = fmt::format("{} in {}", counted(result.tries, "input"), describe(result.elapsed));
    if (result.counterexample)
        return counterexample_text(*result.counterexample, problem, true, style) +
               style.paint(Colour::dim, "  Tried " + effort + ".") + "\n";
    return fmt::format("  {} on {}.\n{}", style.paint(Colour::green, "No failure"), effort,
                       result.caveat.empty() ? "" : indented(result.caveat, 2));
}

std::string explanation_text(const Explanation& explanation, const Problem& problem, const Style& style) {
    const std::string text =
        (explanation.counterexample ? counterexample_text(*explanation.counterexample, problem, false, style) : "") +
        (explanation.crash ? crash_text(*explanation.crash, style) : "") +
        (explanation.growth ? growth_text(*explanation.growth, style) : "") +
        (explanation.note.empty() ? "" : indented(explanation.note, 2));
    return text.empty() ? text : "\n" + text;
}

}  // namespace xorjudge
