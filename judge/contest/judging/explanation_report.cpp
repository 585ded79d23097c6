#include "contest/judging/explanation_report.hpp"

#include "contest/judging/test_case_details.hpp"
#include "stress/explain/explain.hpp"
#include "stress/explain/traceback.hpp"

namespace xorjudge::contest {
namespace {

std::string short_text(std::string_view text) {
    return printable(truncate_text(trimmed(text), 2000));
}

std::string short_line(std::string_view text) {
    return printable_line(truncate_text(text, 300));
}

// A cause may quote the input or the jury's grader, and a program can forge one. So this gives only fixed sentences.
std::string fixed_cause(const std::string& cause) {
    constexpr std::array<std::pair<std::string_view, const char*>, 9> sentences{{
        {"out of bounds", "an index is outside its array"},
        {"outside", "an index is outside its vector, array or string"},
        {"out_of_range", "an index is outside its vector or string"},
        {"invalid address", "the program uses a bad pointer, or an index far out of range"},
        {"stack overflowed", "the stack overflowed"},
        {"by zero", "the program divides by zero"},
        {"empty container", "the program takes an element from an empty container"},
        {"integer overflow", "an integer overflows"},
        {"assertion", "an assertion fails"},
    }};
    for (const auto& [words, sentence] : sentences) {
        if (has_substring(cause, words)) return sentence;
    }
    return "the program crashes";
}

std::size_t round_to_two_digits(std::size_t number) {
    std::size_t unit = 1;
    while (number / unit >= 100) unit *= 10;
    return (number + unit / 2) / unit * unit;
}

void add_counterexample(const Problem& problem, const stress::Counterexample& found, ExplanationReport& report) {
    const TestResult& result = found.result;
    const std::string input = found.test.input->head(stress::max_shown_input + Bytes{1});
    report.outcome = "counterexample";
    report.input = feedback_excerpt(*found.test.input);
    if (report.input == input && input.size() <= stress::max_shown_input.count)
        report.settings_from = found.test.settings_from.empty() ? found.test.name : found.test.settings_from;
    if (problem.answers_are_outputs) report.expected = feedback_excerpt(*found.test.answer);
    report.has_other_answers = problem.checker.has_value();
    report.output = feedback_excerpt(found.output);
    // A custom checker's own message is for the jury.
    report.message =
        short_text(result.verdict == Verdict::WA && problem.checker ? result.team_message : result.message);
    if (found.original_input && problem.validators.empty())
        report.notes.emplace_back("The problem has no validator, so this input may break one of its rules.");
    if (found.note.starts_with("The program passed")) report.notes.push_back(found.note);
    if (!stress::is_tiny(found.test)) return;
    if (result.verdict == Verdict::TLE)
        report.notes.emplace_back(
            "This input is small. Look for an infinite loop, or a loop up to a value in the input.");
    if (result.verdict == Verdict::MLE)
        report.notes.emplace_back(
            "This input is small. Look for a huge array, an infinite loop or an infinite recursion.");
}

void add_large_input(const stress::Counterexample& found, ExplanationReport& report) {
    report.outcome = "large_input";
    if (found.result.verdict == Verdict::WA)
        report.notes.emplace_back("Look for a number that overflows its type, or an array that is too short.");
    if (found.result.verdict == Verdict::RTE)
        report.notes.emplace_back("Look for an array that is too short, or a recursion that goes too deep.");
}

void add_crash(const engine::CrashCause& crash, bool shows_own_words, ExplanationReport& report) {
    report.crash = {.file = short_line(crash.file),
                    .line = crash.line,
                    .code = short_line(crash.code),
                    .message = shows_own_words ? short_line(crash.cause) : fixed_cause(crash.cause)};
    report.notes.clear();
}

// Timings that fit no class say something only if one was cut off, and if there is no small input to show.
void add_timings(const stress::ComplexityEstimate& estimate, ExplanationReport& report) {
    const bool is_cut_off = std::ranges::any_of(estimate.timings, &stress::TimingSample::timed_out);
    const bool is_telling = is_cut_off && estimate.timings.size() > 1 && report.outcome != "counterexample";
    if (!estimate.complexity_class && !is_telling) return;
    for (const auto& [tokens, cpu, timed_out] : estimate.timings)
        report.timings.push_back({round_to_two_digits(tokens), std::chrono::ceil<Millis>(cpu).count(), timed_out});
    report.growth = estimate.complexity_class.value_or("");
    if (report.outcome == "counterexample") {
        report.notes.clear();
    } else {
        report.outcome = "slow";
    }
}

}  // namespace

ExplanationReport make_explanation_report(const Problem& problem, const toolchain::Program& program,
                                          const stress::PublicFindings& findings,
                                          const std::optional<engine::CrashCause>& crash) {
    ExplanationReport report{.is_sample = findings.is_sample};
    if (const auto& found = findings.counterexample) {
        const bool is_shown = findings.is_sample || found->test.input->size() <= stress::max_shown_input;
        report.verdict = to_string(found->result.verdict);
        if (is_shown) {
            add_counterexample(problem, *found, report);
        } else {
            add_large_input(*found, report);
        }
        // A traceback quotes the lines of the jury's grader too.
        const bool shows_errors = is_shown && problem.graders.empty();
        const std::string& errors = found->result.stderr_tail;
        report.errors = shows_errors ? printable(errors) : short_text(stress::safe_traceback(errors, program.sources));
        if (crash) add_crash(*crash, shows_errors, report);
    } else if (crash) {
        report.outcome = "large_input";
        report.verdict = to_string(Verdict::TLE);
        add_crash(*crash, false, report);
    }
    if (findings.complexity && !crash) add_timings(*findings.complexity, report);
    if (report.outcome == "nothing") {
        report.notes.emplace_back(findings.has_tried_new_inputs
                                      ? "The program passed the samples and every new input that was tried."
                                      : "The program passed the samples. The judge cannot make new inputs for this "
                                        "problem, because it lacks a random generator or a reference solution.");
    }
    for (const auto& [file, line, message, code] : engine::likely_mistakes(program))
        report.warnings.push_back({short_line(file), line, short_line(code), short_line(message)});
    return report;
}

}  // namespace xorjudge::contest
