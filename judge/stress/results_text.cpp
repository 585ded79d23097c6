#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "report/judgement_text.hpp"
#include "report/text_blocks.hpp"
#include "stress/reports.hpp"

namespace xorjudge::stress {
namespace {

constexpr std::size_t max_preview_lines = 24;

Strings preview_lines(const Content& content, const report::Style& style) {
    const report::Style unwrapped{.width = content.size() > kib(1) ? style.width
                                                                   : 2000};  // a small input is worth every character
    Strings lines =
        report::preview_lines(content.head(kib(8)), false, unwrapped, content.size() > kib(8) ? 4 : max_preview_lines);
    if (lines.empty()) lines.push_back(style.paint(report::Colour::dim, "(nothing)"));
    if (content.size() > kib(8))
        lines.push_back(style.paint(report::Colour::dim, fmt::format("… {} in all", describe(content.size()))));
    return lines;
}

// The end of a dialogue is where it went wrong.
std::string transcript_text(const std::vector<TranscriptLine>& transcript, const report::Style& style) {
    Strings rows;
    for (const TranscriptLine& entry : transcript) {
        for (const std::string& line : report::preview_lines(entry.text, false, style))
            rows.push_back(report::labelled_block(entry.from_submission ? "you" : "judge", {line}, style));
    }
    if (rows.size() > max_preview_lines) {
        const std::size_t hidden = rows.size() - max_preview_lines + 1;
        rows.erase(rows.begin() + 6, rows.begin() + 5 + static_cast<std::ptrdiff_t>(hidden));
        rows[5] = report::labelled_block("", {style.paint(report::Colour::dim, fmt::format("… {} more lines", hidden))},
                                         style);
    }
    const bool submission_wrote = std::ranges::any_of(transcript, &TranscriptLine::from_submission);
    return join(rows, "") +
           (submission_wrote
                ? ""
                : report::labelled_block("you", {style.paint(report::Colour::dim, "(nothing arrived)")}, style));
}

std::string counterexample_text(const Counterexample& found, const Problem& problem, bool is_stress_test,
                                const report::Style& style) {
    std::string text = fmt::format("  {} on this input, {}{}\n", style.verdict(found.result.verdict),
                                   found.original_input ? "shrunk from " : "which is ", printable_line(found.found_on));
    text += report::labelled_block(is_interactive(problem) ? "secret" : "input",
                                   preview_lines(*found.test.input, style), style);
    if (is_interactive(problem) && !is_multi_pass(problem)) text += transcript_text(found.transcript, style);
    // A long answer of which there are many is a construction, and would give the solution away.
    const bool is_spoiler =
        problem.checker && !is_stress_test && std::ranges::count(found.test.answer->head(kib(8)), '\n') > 4;
    if (problem.answers_are_outputs && !is_spoiler)
        text += report::labelled_block(problem.checker ? "an answer" : "expected",
                                       preview_lines(*found.test.answer, style), style);
    if (!is_interactive(problem) && (found.result.verdict == Verdict::WA || found.output.size().count > 0))
        text += report::labelled_block("got", preview_lines(found.output, style), style);
    text += report::labelled_block("why", report::preview_lines(found.result.message, true, style), style);
    text += report::labelled_block("stderr", report::preview_lines(found.result.stderr_tail, true, style), style);
    if (found.original_input && found.input_to_save && found.input_to_save->size() > found.test.input->size())
        text += report::labelled_block("at first", preview_lines(*found.original_input, style), style);
    return text + (found.note.empty() ? "" : report::indented(found.note, 2));
}

std::string crash_text(const CrashCause& crash, const report::Style& style) {
    if (crash.line == 0) return fmt::format("  The cause: {}.\n", printable_line(crash.cause));
    return fmt::format("  {}: {}.\n",
                       style.paint(report::Colour::bold, fmt::format("{}:{}", printable_line(crash.file), crash.line)),
                       printable_line(crash.cause)) +
           report::labelled_block(fmt::format("line {}", crash.line).c_str(),
                                  report::preview_lines(crash.code, false, style), style);
}

std::string complexity_text(const ComplexityEstimate& complexity, const report::Style& style) {
    if (complexity.timings.empty()) return {};
    std::string text = style.paint(report::Colour::dim, fmt::format("  {:>12}  {:>10}", "input tokens", "time")) + "\n";
    const double longest = std::max(1e-3, to_seconds(std::ranges::max(complexity.timings, {}, &TimingSample::cpu).cpu));
    for (const TimingSample& timing : complexity.timings) {
        const auto length = static_cast<std::size_t>(std::ceil(20 * to_seconds(timing.cpu) / longest));
        text += fmt::format("  {:>12}  {:>10}  {}\n", timing.input_tokens,
                            (timing.timed_out ? "> " : "") + describe(timing.cpu),
                            replace_all(std::string(length, '#'), "#", "█"));
    }
    if (complexity.complexity_class.empty()) return text + "  These times fit no simple law.\n";
    return text +
           fmt::format("  The time grows like {}, where n is the size of the input{}.\n",
                       style.paint(report::Colour::bold, complexity.complexity_class),
                       complexity.exponent > 0 ? fmt::format(" (measured exponent {:.1f})", complexity.exponent) : "");
}

}  // namespace

std::string stress_text(const StressResult& result, const Problem& problem, const report::Style& style) {
    const std::string summary =
        fmt::format("{} in {}", pluralize(result.inputs_tried, "input"), describe(result.elapsed));
    if (result.counterexample)
        return counterexample_text(*result.counterexample, problem, true, style) +
               style.paint(report::Colour::dim, "  Tried " + summary + ".") + "\n";
    return fmt::format("  {} on {}.\n{}", style.paint(report::Colour::green, "No failure"), summary,
                       result.note.empty() ? "" : report::indented(result.note, 2));
}

std::string explanation_text(const Explanation& explanation, const Problem& problem, const report::Style& style) {
    const std::string text =
        (explanation.counterexample ? counterexample_text(*explanation.counterexample, problem, false, style) : "") +
        (explanation.crash ? crash_text(*explanation.crash, style) : "") +
        (explanation.complexity ? complexity_text(*explanation.complexity, style) : "") +
        (explanation.note.empty() ? "" : report::indented(explanation.note, 2));
    return text.empty() ? text : "\n" + text;
}

}  // namespace xorjudge::stress
