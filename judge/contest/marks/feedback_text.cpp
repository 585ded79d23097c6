#include "contest/marks/feedback_text.hpp"

#include <fmt/core.h>

#include "classroom/feedback/failure_text.hpp"
#include "contest/judging/explanation_job.hpp"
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
    const StudentRecord& record = student_record(student, problem.id);
    std::string note = mark.late_percent > 0 ? fmt::format(" ({}% off for being late)", mark.late_percent) : "";
    if (mark.latest != nullptr && mark.latest != mark.counted &&
        late_percent(student, problem, mark.latest->time) >= 100)
        note = " (later work was too late to count)";
    if (mark.latest != nullptr && record.is_after_giving_up(mark.latest->time))
        note = " (work after you read the editorial does not count)";
    if (record.overridden_mark) note = " (set by your teacher)";
    return fmt::format("{}: {}, {} of {} points{}.", name, outcome, mark.mark, full_mark(problem), note);
}

// Empty if there is no text.
std::string feedback_section(const std::string& heading, const std::string& text) {
    if (trimmed(text).empty()) return {};
    const std::string_view lines = std::string_view(text).substr(0, text.find_last_not_of('\n') + 1);
    return fmt::format("  {}:\n    {}\n", heading, replace_all(printable(lines), "\n", "\n    "));
}

// Empty if the student may see no failed test case.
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
    return {};
}

// `report` is an ExplanationReport, as it is stored.
std::string explanation_text(const Json& report) {
    const std::string outcome = text_member(report, "outcome");
    const auto verdict = parse_verdict(text_member(report, "verdict"));
    std::string text;
    if (verdict && outcome == "counterexample") {
        text = fmt::format("  Your program fails on this input: {}.\n", classroom::verdict_name(*verdict)) +
               feedback_section("Input", text_member(report, "input")) +
               feedback_section(member(report, "has_other_answers") == true ? "One right answer" : "Expected",
                                text_member(report, "expected")) +
               feedback_section("Your output", text_member(report, "output")) +
               feedback_section("Message", text_member(report, "message"));
    } else if (verdict && outcome == "large_input") {
        text = fmt::format("  Your program fails on a large input: {}.\n", classroom::verdict_name(*verdict));
    }
    if (const std::string growth = text_member(report, "growth"); !growth.empty())
        text += fmt::format("  The running time grows like {}.\n", growth);
    if (const Json& crash = member(report, "crash"); !crash.is_null()) {
        const std::string place = fmt::format("{}, line {}: {}\n", text_member(crash, "file"), crash.value("line", 0),
                                              text_member(crash, "code"));
        text +=
            feedback_section("The crash", (crash.value("line", 0) > 0 ? place : "") + text_member(crash, "message"));
    }
    text += feedback_section("Standard error", text_member(report, "errors"));
    return text + feedback_section("Note", join(report.at("notes").get<Strings>(), "\n"));
}

void add_failure(const ContestState& state, const EventStore& store, const Submission& failed,
                 const FeedbackSettings& settings, CourseFeedback& feedback) {
    const JudgingResult& result = failed.result.value();
    const Json details = details_for_team(store.read_report(failed.id, result.round), result.verdict, settings.level);
    feedback.text += failed_test_text(details, result.verdict);
    const auto shows_input = [](const Json& test) { return test.contains("input"); };
    if (!settings.offers_explanations || !is_explainable(result.verdict)) return;
    const std::string version = state.find_problem(failed.problem)->version(state.extra_time(failed.language));
    if (const auto report = store.read_explanation_by_problem_version({failed.id, result.round, version})) {
        feedback.text += explanation_text(*report);
    } else if (std::ranges::none_of(details.at("cases"), shows_input)) {
        feedback.unexplained.push_back(failed.id);
    }
}

}  // namespace

std::string course_feedback_summary(const ContestState& state, const StudentMarks& student,
                                    const ProblemIndices& problems) {
    Strings sentences;
    for (const std::size_t index : problems)
        sentences.push_back(mark_sentence(*student.student, state.problems[index], student.marks[index]));
    return join(sentences, " ");
}

CourseFeedback course_feedback(const ContestState& state, const EventStore& store, const StudentMarks& student,
                               const ProblemIndices& problems, const FeedbackSettings& settings) {
    CourseFeedback feedback;
    std::string& text = feedback.text;
    for (const std::size_t index : problems) {
        const ContestProblem& problem = state.problems[index];
        const ProblemMark& mark = student.marks[index];
        text += "\n" + mark_sentence(*student.student, problem, mark) + "\n";
        text += feedback_section("Your teacher's comment", student_record(*student.student, problem.id).comment);
        if (mark.counted == nullptr) continue;
        text += fmt::format("  Submission {} counts. It was sent at {}.\n", mark.counted->id,
                            format_readable_time(mark.counted->time, state.rules.zone));
        const JudgingResult& result = mark.counted->result.value();
        if (result.verdict != Verdict::AC || result.is_partial)
            add_failure(state, store, *mark.counted, settings, feedback);
    }
    return feedback;
}

}  // namespace xorjudge::contest
