#include "contest/marks/feedback_text.hpp"

#include <fmt/core.h>

#include "classroom/feedback/failure_text.hpp"
#include "contest/judging/test_case_details.hpp"

namespace xorjudge::contest {
namespace {

// "Nim: accepted, 80 of 100 points (20% off for being late)."
std::string mark_sentence(const Team& student, const ContestProblem& problem, const ProblemMark& mark) {
    const std::string name = printable_line(problem.name);
    if (mark.is_provisional) return name + ": not marked yet.";
    std::string outcome = "nothing was submitted";
    if (mark.counted != nullptr) {
        const JudgingResult& result = mark.counted->result.value();
        outcome = result.is_partial ? "partly right" : classroom::verdict_name(result.verdict);
    }
    std::string note = mark.late_percent > 0 ? fmt::format(" ({}% off for being late)", mark.late_percent) : "";
    if (student_record(student, problem.id).overridden_mark) note = " (set by your teacher)";
    return fmt::format("{}: {}, {} of {} points{}.", name, outcome, mark.mark, full_mark(problem), note);
}

// Empty if there is no text.
std::string feedback_section(const std::string& heading, const std::string& text) {
    if (trimmed(text).empty()) return {};
    const std::string_view lines = std::string_view(text).substr(0, text.find_last_not_of('\n') + 1);
    return fmt::format("  {}:\n    {}\n", heading, replace_all(printable(lines), "\n", "\n    "));
}

std::string failed_test_text(const Json& team_details, Verdict verdict) {
    if (verdict == Verdict::CE) return feedback_section("The compiler says", text_member(team_details, "message"));
    for (const Json& test : team_details.at("cases")) {
        const auto case_verdict = parse_verdict(text_member(test, "verdict"));
        if (!case_verdict || case_verdict == Verdict::AC) continue;
        return fmt::format("  Your program fails on {}: {}.\n", printable_line(text_member(test, "name")),
                           classroom::verdict_name(*case_verdict)) +
               feedback_section("Input", text_member(test, "input")) +
               feedback_section("Expected", text_member(test, "answer")) +
               feedback_section("Your output", text_member(test, "output")) +
               feedback_section("Message", text_member(test, "message")) +
               feedback_section("Standard error", text_member(test, "errors"));
    }
    return verdict == Verdict::AC ? "" : "  Your program fails on a test case that is not shown.\n";
}

}  // namespace

std::string course_feedback_summary(const ContestState& state, const StudentMarks& student,
                                    const ProblemIndices& problems) {
    Strings sentences;
    for (const std::size_t index : problems)
        sentences.push_back(mark_sentence(*student.student, state.problems[index], student.marks[index]));
    return join(sentences, " ");
}

std::string course_feedback(const ContestState& state, const EventStore& store, const StudentMarks& student,
                            const ProblemIndices& problems, FeedbackLevel level) {
    std::string text;
    for (const std::size_t index : problems) {
        const ContestProblem& problem = state.problems[index];
        const ProblemMark& mark = student.marks[index];
        text += "\n" + mark_sentence(*student.student, problem, mark) + "\n";
        text += feedback_section("Your teacher's comment", student_record(*student.student, problem.id).comment);
        if (mark.counted == nullptr) continue;
        text += fmt::format("  Submission {} counts. It was sent at {}.\n", mark.counted->id,
                            format_readable_time(mark.counted->time, state.rules.zone));
        const JudgingResult& result = mark.counted->result.value();
        if (result.verdict == Verdict::AC && !result.is_partial) continue;
        const Json details = store.read_report(mark.counted->id, result.round);
        text += failed_test_text(details_for_team(details, result.verdict, level), result.verdict);
    }
    return text;
}

}  // namespace xorjudge::contest
