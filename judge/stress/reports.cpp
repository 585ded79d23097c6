#include "stress/reports.hpp"

#include <fmt/core.h>
#include <cmath>

#include "report/judgement_json.hpp"
#include "report/test_case_text.hpp"
#include "stress/explain/debugging.hpp"

namespace xorjudge::stress {
namespace {

using report::Colour, report::labelled_block, report::preview_lines, report::Style;

constexpr std::size_t max_preview_lines = 24;
constexpr Bytes max_json_text = mib(64);

std::string note_text(const std::string& note) {
    return note.empty() ? "" : report::indented(note, 2);
}

std::string secret_blocks(const Counterexample& found, const Problem& problem, const fs::path& file,
                          const Style& style) {
    std::string text = report::content_block("secret", *found.test.input, style, file);
    if (std::holds_alternative<InteractiveTask>(problem.task))
        text += transcript_text(found.transcript, style, max_preview_lines);
    if (is_communication(problem))
        text += labelled_block("talk", {style.paint(Colour::dim, "(messages to and from a manager are not recorded)")},
                               style);
    return text;
}

// The lines of `earlier_message` have been shown already, and are not repeated.
std::string counterexample_text(const Counterexample& found, const report::Failure& failure,
                                const std::string& earlier_message, const Style& style) {
    std::string text = fmt::format("  {} on this input, {}{}\n", style.verdict(found.result.verdict),
                                   found.original_input ? "shrunk from " : "which is ", printable_line(found.found_on));
    text += is_interactive(failure.problem)
                ? secret_blocks(found, failure.problem, failure.files.input, style)
                : report::content_block("input", *found.test.input, style, failure.files.input);
    text += report::comparison_blocks(failure, style);
    Strings reasons = split(found.result.message, '\n');
    const Strings earlier = split(earlier_message, '\n');
    std::erase_if(reasons, [&](const std::string& line) { return is_one_of(line, earlier); });
    text += labelled_block("why", preview_lines(join(reasons, "\n"), true, style), style);
    text += labelled_block("stderr", preview_lines(found.result.stderr_tail, true, style), style);
    if (found.original_input && found.input_to_save && found.input_to_save->size() > found.test.input->size())
        text += report::content_block("original", *found.original_input, style);
    return text + note_text(found.note);
}

// What `judge run` has not shown yet of a failure whose input was not shrunk.
std::string unshrunk_text(const Counterexample& found, const Problem& problem, const Style& style) {
    const bool needs_no_shrinking =
        report::is_shown_whole(*found.test.input) && found.note.starts_with(not_shrunk_prefix);
    return (is_interactive(problem) ? secret_blocks(found, problem, {}, style) : "") +
           (needs_no_shrinking ? "" : note_text(found.note));
}

report::Failure as_failure(const Counterexample& found, const Problem& problem) {
    return {.problem = problem, .test = found.test, .result = found.result, .output = &found.output};
}

std::string complexity_text(const ComplexityEstimate& estimate, const Style& style) {
    if (estimate.timings.empty()) return {};
    std::string text = style.paint(Colour::dim, fmt::format("  {:>12}  {:>10}", "input tokens", "time")) + "\n";
    const double longest = std::max(1e-3, to_seconds(std::ranges::max(estimate.timings, {}, &TimingSample::cpu).cpu));
    for (const auto& [input_tokens, cpu, timed_out] : estimate.timings) {
        const auto length = static_cast<std::size_t>(std::ceil(20 * to_seconds(cpu) / longest));
        const std::string bar = replace_all(std::string(length, '#'), "#", "█");
        text += fmt::format("  {:>12}  {:>10}  {}\n", input_tokens, (timed_out ? "> " : "") + describe(cpu), bar);
    }
    if (!estimate.complexity_class) return text + "  These times do not match a common complexity.\n";
    return text + fmt::format("  The time grows like {}, where n is the size of the input{}.\n",
                              style.paint(Colour::bold, *estimate.complexity_class),
                              estimate.exponent ? fmt::format(" (measured exponent {:.1f})", *estimate.exponent) : "");
}

Json counterexample_json(const Counterexample& found) {
    return {{"verdict", to_string(found.result.verdict)},         {"input", found.test.input->head(max_json_text)},
            {"expected", found.test.answer->head(max_json_text)}, {"output", found.output.head(max_json_text)},
            {"message", printable(found.result.message)},         {"found_on", found.found_on},
            {"dialogue", transcript_json(found.transcript)},      {"note", found.note}};
}

Json complexity_json(const ComplexityEstimate& complexity) {
    Json timings = Json::array();
    for (const auto& [input_tokens, cpu, timed_out] : complexity.timings)
        timings.push_back({{"tokens", input_tokens}, {"cpu_ms", report::milliseconds(cpu)}, {"cut_off", timed_out}});
    return {{"timings", timings}, {"law", or_null(complexity.complexity_class)}};
}

Json crash_json(const engine::CrashCause& crash) {
    return {{"cause", printable(crash.cause)},
            {"file", crash.line > 0 ? Json(crash.file) : Json()},
            {"line", crash.line > 0 ? Json(crash.line) : Json()}};
}

}  // namespace

std::string crash_text(const engine::CrashCause& crash, const Style& style) {
    if (crash.line == 0) return fmt::format("  The cause: {}.\n", printable_line(crash.cause));
    const std::string location = fmt::format("{}:{}", printable_line(crash.file), crash.line);
    return fmt::format("  {}: {}.\n", style.paint(Colour::bold, location), printable_line(crash.cause)) +
           labelled_block(fmt::format("line {}", crash.line).c_str(), preview_lines(crash.code, false, style), style) +
           labelled_block("called at", preview_lines(crash.caller, false, style), style);
}

// A long transcript keeps its first few lines and its end, where the failure is.
std::string transcript_text(const std::vector<TranscriptLine>& transcript, const Style& style, std::size_t max_lines) {
    Strings rows;
    for (const TranscriptLine& entry : transcript) {
        for (const std::string& line : preview_lines(entry.text, false, style, max_lines))
            rows.push_back(labelled_block(entry.from_submission ? "you" : "judge", {line}, style));
    }
    if (rows.size() > max_lines) {
        const std::size_t hidden = rows.size() - max_lines + 1;
        rows.erase(rows.begin() + 6, rows.begin() + 5 + static_cast<std::ptrdiff_t>(hidden));
        rows[5] = labelled_block("", {style.paint(Colour::dim, fmt::format("… {} more lines", hidden))}, style);
    }
    if (std::ranges::none_of(transcript, &TranscriptLine::from_submission))
        rows.push_back(labelled_block("you", {style.paint(Colour::dim, "(the judge received no output)")}, style));
    return join(rows, "");
}

Json transcript_json(const std::vector<TranscriptLine>& transcript) {
    Json lines = Json::array();
    for (const TranscriptLine& line : transcript)
        lines.push_back({{"from", line.from_submission ? "submission" : "judge"}, {"text", line.text}});
    return lines;
}

std::string stress_text(const StressResult& result, const Problem& problem, const Style& style) {
    const std::string summary = pluralize(result.inputs_tried, "input") + " in " + describe(result.elapsed);
    if (result.counterexample) {
        report::Failure failure = as_failure(*result.counterexample, problem);
        failure.may_show_solution = true;
        return counterexample_text(*result.counterexample, failure, {}, style) +
               debugging_text(result.debugging, style) + style.paint(Colour::dim, "  Tried " + summary + ".") + "\n";
    }
    return fmt::format("  {} on {}.\n{}", style.paint(Colour::green, "No failure"), summary, note_text(result.note));
}

std::string explanation_text(const Explanation& explanation, const engine::JudgedSubmission& judged,
                             const report::FailureFiles& files, const Style& style) {
    const Problem& problem = judged.prepared.problem;
    std::string text;
    if (const auto& found = explanation.counterexample; found && found->original_input) {
        report::Failure failure = as_failure(*found, problem);
        failure.files = files;
        const TestResult& first = judged.judgement.cases[judged.judgement.deciding_case.value()].value();
        text += counterexample_text(*found, failure, first.message, style);
    } else if (found) {
        text += unshrunk_text(*found, problem, style);
    }
    if (explanation.crash) text += crash_text(*explanation.crash, style);
    if (explanation.complexity) text += complexity_text(*explanation.complexity, style);
    text += note_text(explanation.note) + debugging_text(explanation.debugging, style);
    return text.empty() ? text : "\n" + text;
}

Json stress_json(const StressResult& result) {
    Json document{{"found", result.counterexample.has_value()},
                  {"tries", result.inputs_tried},
                  {"verdict", "AC"},
                  {"input", nullptr},
                  {"expected", nullptr},
                  {"output", nullptr},
                  {"note", result.note}};
    if (result.counterexample) document.update(counterexample_json(*result.counterexample));
    document.update(debugging_json(result.debugging));
    document["elapsed_ms"] = report::milliseconds(result.elapsed);
    return document;
}

Json explanation_json(const Explanation& explanation) {
    Json document{
        {"counterexample", explanation.counterexample ? counterexample_json(*explanation.counterexample) : Json()},
        {"crash", explanation.crash ? crash_json(*explanation.crash) : Json()},
        {"growth", explanation.complexity ? complexity_json(*explanation.complexity) : Json()},
        {"note", printable(explanation.note)}};
    document.update(debugging_json(explanation.debugging));
    return document;
}

}  // namespace xorjudge::stress
