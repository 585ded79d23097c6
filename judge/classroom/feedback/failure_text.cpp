#include "classroom/feedback/failure_text.hpp"

#include <fmt/core.h>

#include "problem/samples.hpp"
#include "report/test_case_text.hpp"
#include "stress/explain/traceback.hpp"
#include "stress/reports.hpp"

namespace xorjudge::classroom {
namespace {

constexpr std::size_t max_feedback_lines = 40;

std::string text_block(const char* label, std::string_view text, bool from_end = false) {
    const report::Style style{.width = 200};
    return report::labelled_block(label, report::preview_lines(text, from_end, style, max_feedback_lines), style);
}

// The input, the answer, the output and every message.
std::string whole_failure(const report::Failure& failure) {
    const report::Style style;
    const char* label = is_interactive(failure.problem) ? "secret" : "input";
    return report::content_block(label, *failure.test.input, style) + report::comparison_blocks(failure, style) +
           text_block("why", failure.result.message) + text_block("stderr", failure.result.stderr_tail, true);
}

// As in a contest, a package may show other files than the real ones, and a checker's own message is for the jury.
std::string public_failure(const Problem& problem, const TestCase& test, const TestResult& result) {
    const report::Style style;
    std::string text;
    for (const auto& [extension, label] : {std::pair{".in", "input"},
                                           {".ans", problem.checker ? "an answer" : "expected"},
                                           {".interaction", "example"}}) {
        const FilesByExtension files = displayed_files(problem, test);
        if (files.contains(extension)) text += report::content_block(label, files.at(extension), style);
    }
    const bool is_wrong = result.verdict == Verdict::WA;
    if (!is_interactive(problem) && (is_wrong || !result.output.empty()))
        text += trimmed(result.output).empty() ? text_block("got", "(nothing)") : text_block("got", result.output);
    const bool hides_message =
        (is_wrong || result.verdict == Verdict::AC) && (problem.checker || !displays_real_answer(problem, test));
    text += text_block("why", hides_message ? result.team_message : result.message);
    return text + text_block("stderr", result.stderr_tail, true) + text_block("hint", test.settings->hint);
}

}  // namespace

std::optional<FailedTest> find_failure(const Judgement& judgement) {
    if (!judgement.deciding_case || judgement.verdict == Verdict::JE) return std::nullopt;
    const Verdict verdict = judgement.cases[*judgement.deciding_case].value().verdict;
    return verdict == Verdict::AC ? std::nullopt : std::optional(FailedTest{*judgement.deciding_case, verdict});
}

bool is_shown(const TestCase& test, FeedbackLevel level) {
    return gives_full_feedback(test) || level == FeedbackLevel::tests;
}

const char* verdict_name(Verdict verdict) {
    constexpr std::array names{
        "accepted",       "wrong answer",  "time limit exceeded", "memory limit exceeded", "output limit exceeded",
        "run-time error", "compile error", "judging error"};
    return names.at(static_cast<std::size_t>(verdict));
}

std::string judgement_feedback(const Problem& problem, const Judgement& judgement, const Files& sources,
                               FeedbackLevel level) {
    if (level == FeedbackLevel::none || judgement.verdict == Verdict::JE) return {};
    if (judgement.verdict == Verdict::CE)
        return report::indented(trimmed(truncate_text(judgement.message, max_feedback_size.count)), 4);
    const std::optional<FailedTest> failed = find_failure(judgement);
    if (!failed && !judgement.partial_case) return {};
    const std::size_t index = failed ? failed->test : *judgement.partial_case;
    const TestCase& test = problem.cases[index];
    const TestResult& result = judgement.cases[index].value();
    const char* outcome = failed ? verdict_name(result.verdict) : "only partly right";
    // The name of a secret test case may say what is in it, so only its number is given.
    if (!is_shown(test, level)) {
        std::string text =
            fmt::format("  Test case {} of {}, which is secret: {}.\n", index + 1, problem.cases.size(), outcome);
        if (result.verdict == Verdict::RTE)
            text += text_block("crashed", stress::safe_traceback(result.stderr_tail, sources));
        return text;
    }
    const std::string heading = fmt::format("  Test case {}: {}.\n", printable_line(test.name), outcome);
    if (gives_full_feedback(test)) return heading + public_failure(problem, test, result);
    return heading + whole_failure({.problem = problem, .test = test, .result = result}) +
           text_block("hint", test.settings->hint);
}

std::string counterexample_feedback(const Problem& problem, const stress::Counterexample& found) {
    std::string text =
        fmt::format("  Your program also fails on this new input: {}.\n", verdict_name(found.result.verdict));
    text += whole_failure({.problem = problem, .test = found.test, .result = found.result, .output = &found.output});
    if (!found.transcript.empty()) text += stress::transcript_text(found.transcript, {}, max_feedback_lines);
    return text;
}

}  // namespace xorjudge::classroom
