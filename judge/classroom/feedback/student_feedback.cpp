#include "classroom/feedback/student_feedback.hpp"

#include <fmt/core.h>

#include <set>

#include "report/style.hpp"

namespace xorjudge::classroom {
namespace {

std::string out_of(double points, const std::optional<double>& max_points) {
    return report::format_score(points) + (max_points ? " of " + report::format_score(*max_points) : "");
}

// "nim: wrong answer, 0 of 100 points."
std::string outcome_sentence(const GradedProblem& problem, const std::optional<Grade>& grade) {
    const std::string id = printable_line(problem.id);
    if (!grade) return fmt::format("{}: missing, {} points.", id, out_of(0, problem.max_points()));
    if (!grade->score) return id + ": not marked yet.";
    const bool is_partial = grade->verdict == Verdict::AC && !grade->failed_case.empty();
    const std::string lateness = grade->timing.is_late ? " (" + describe_lateness(grade->timing) + ")" : "";
    return fmt::format("{}: {}, {} points{}.", id, is_partial ? "partly right" : verdict_name(grade->verdict.value()),
                       out_of(problem.points(*grade).value(), problem.max_points()), lateness);
}

std::string student_text(const Gradebook& gradebook, std::size_t student, const std::string& name) {
    std::string text = fmt::format("Feedback for {}\n", printable_line(name));
    // Without a row in the roster, it is not known whether the work was late.
    const bool is_listed = gradebook.roster.empty() || gradebook.roster[student].is_listed;
    if (gradebook.is_fully_scored(student) && is_listed)
        text += fmt::format("Total: {} points\n", out_of(gradebook.total_score(student), gradebook.max_total()));
    if (gradebook.max_mark && gradebook.roster[student].mark)
        text += fmt::format("Mark: {}\n", out_of(*gradebook.roster[student].mark, gradebook.max_mark));
    for (std::size_t p = 0; p < gradebook.problems.size(); ++p) {
        const std::optional<Grade>& grade = gradebook.grades[student][p];
        text += "\n" + outcome_sentence(gradebook.problems[p], grade) + "\n";
        if (grade) {
            text += fmt::format("  File: {}\n{}", printable_line(grade->file), grade->feedback);
        } else {
            text += fmt::format("  Reason: {}.\n", printable_line(gradebook.missing[student].reason));
        }
    }
    return text;
}

}  // namespace

std::string feedback_summary(const Gradebook& gradebook, std::size_t student) {
    Strings sentences;
    for (std::size_t p = 0; p < gradebook.problems.size(); ++p)
        sentences.push_back(outcome_sentence(gradebook.problems[p], gradebook.grades[student][p]));
    return join(sentences, " ");
}

std::vector<StudentFeedback> class_feedback(const Gradebook& gradebook) {
    std::vector<StudentFeedback> feedback;
    std::set<std::pair<std::string, std::string>> moodle_folders;
    for (std::size_t i = 0; i < gradebook.students.size(); ++i) {
        const auto recipient = gradebook.roster.empty() ? gradebook.students[i] : gradebook.roster[i].recipient;
        if (!recipient) continue;
        if (recipient->site == CourseSite::moodle && !moodle_folders.emplace(recipient->name, recipient->id).second)
            continue;
        feedback.push_back({*recipient, student_text(gradebook, i, recipient->name)});
    }
    return feedback;
}

}  // namespace xorjudge::classroom
