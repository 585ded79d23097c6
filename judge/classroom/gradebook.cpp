// The gradebook as CSV, HTML and terminal text. The HTML is in pages/templates/gradebook.html.
#include "classroom/gradebook.hpp"
#include <fmt/core.h>

#include "classroom/gradebook_json.hpp"
#include "report/csv.hpp"
#include "report/html.hpp"

namespace xorjudge::classroom {
namespace {

std::string score_text(const std::optional<double>& score) {
    return score ? report::format_score(*score) : "";
}

// For the CSV file, with which the teacher computes further.
std::string exact_score_text(const std::optional<double>& score) {
    return score ? fmt::format("{:.9g}", *score) : "";
}

std::string outcome_label(const std::optional<Grade>& grade) {
    return !grade ? "missing" : grade->verdict ? std::string(to_string(*grade->verdict)) : "not run";
}

// The columns of one problem in the CSV file: the score, the verdict, the first failure and the file.
Strings csv_columns(const std::optional<Grade>& grade, const MissingWork& missing) {
    if (!grade) return {"0", outcome_label(grade), missing.reason, ""};
    const std::string failure = grade->failed_case + (grade->failed_case.empty() ? "" : ": ") + grade->message;
    const std::string others =
        grade->other_files.empty() ? "" : " (also judged: " + join(grade->other_files, ", ") + ")";
    return {exact_score_text(grade->score), outcome_label(grade), join(split_words(failure), " "),
            grade->file + others};
}

// Whether any points differ from their scores, or might have.
bool has_adjusted_points(const Gradebook& gradebook) {
    const auto is_late = [](const std::optional<Grade>& grade) { return grade && grade->timing.is_late; };
    return gradebook.problems.front().weight ||
           std::ranges::any_of(gradebook.grades, [&](const auto& row) { return std::ranges::any_of(row, is_late); });
}

// One cell of the HTML table. It has no "file" if the student submitted nothing.
Json grade_cell(const std::optional<Grade>& grade, const GradedProblem& problem) {
    if (!grade) return {{"file", nullptr}};
    Json cell = grade_json(*grade, problem);
    cell["score"] = score_text(problem.points(*grade)) + (grade->timing.is_late ? " (late)" : "");
    cell["other_files"] = join(grade->other_files, ", ");
    cell["passed"] = fmt::format("{} of {}", grade->passed, pluralize(problem.case_count, "test case"));
    return cell;
}

std::string name_with_id(const Student& student) {
    return student.id.empty() ? student.name : fmt::format("{} ({})", student.name, student.id);
}

// What the teacher should read, each as a label and a text: who is late, why work is missing, and the roster's notes.
std::vector<std::pair<const char*, std::string>> remarks_on_students(const Gradebook& gradebook) {
    std::vector<std::pair<const char*, std::string>> remarks;
    for (std::size_t i = 0; i < gradebook.students.size(); ++i) {
        const std::string name = name_with_id(gradebook.students[i]);
        Strings missing;
        for (std::size_t p = 0; p < gradebook.problems.size(); ++p) {
            const std::optional<Grade>& grade = gradebook.grades[i][p];
            const std::string& id = gradebook.problems[p].id;
            if (!grade) missing.push_back(id);
            if (grade && grade->timing.is_late)
                remarks.emplace_back("late", fmt::format("{}: {}: {}", name, id, describe_lateness(grade->timing)));
        }
        if (!missing.empty())
            remarks.emplace_back("missing",
                                 fmt::format("{}: {}: {}", name, join(missing, ", "), gradebook.missing[i].reason));
    }
    for (const std::string& note : gradebook.notes) remarks.emplace_back("note", note);
    for (std::size_t i = 0; i < gradebook.roster.size(); ++i) {
        const RosterEntry& entry = gradebook.roster[i];
        if (!entry.note.empty())
            remarks.emplace_back(entry.is_listed ? "check" : "unmatched",
                                 name_with_id(gradebook.students[i]) + ": " + entry.note);
    }
    return remarks;
}

std::string class_summary(const Gradebook& gradebook) {
    const std::size_t without_score = gradebook.count_without_score();
    return fmt::format("{}, {}, {} not judged{}", pluralize(gradebook.students.size(), "student"),
                       pluralize(gradebook.submission_count, "submission"),
                       pluralize(gradebook.unmatched.size(), "file"),
                       without_score > 0 ? fmt::format(", {} without a score", without_score) : "");
}

}  // namespace

std::string gradebook_csv(const Gradebook& gradebook) {
    Strings header{"student", "id", "total"};
    for (const GradedProblem& problem : gradebook.problems) {
        for (const char* column : {" score", " verdict", " first failure", " file"})
            header.push_back(problem.id + column);
    }
    const bool shows_points = has_adjusted_points(gradebook);
    for (const GradedProblem& problem : gradebook.problems) {
        if (shows_points) header.insert(header.end(), {problem.id + " points", problem.id + " late"});
    }
    if (!gradebook.roster.empty()) header.insert(header.end(), {"mark", "note"});
    std::string text = std::string(byte_order_mark) + report::csv_line(header);
    for (std::size_t i = 0; i < gradebook.students.size(); ++i) {
        Strings row{gradebook.students[i].name, gradebook.students[i].id, exact_score_text(gradebook.total_score(i))};
        for (const auto& grade : gradebook.grades[i])
            std::ranges::copy(csv_columns(grade, gradebook.missing[i]), std::back_inserter(row));
        for (std::size_t p = 0; shows_points && p < gradebook.problems.size(); ++p) {
            const std::optional<Grade>& grade = gradebook.grades[i][p];
            row.push_back(grade ? exact_score_text(gradebook.problems[p].points(*grade)) : "0");
            row.push_back(grade ? describe_lateness(grade->timing) : "");
        }
        if (!gradebook.roster.empty())
            row.insert(row.end(), {exact_score_text(gradebook.roster[i].mark), gradebook.roster[i].note});
        text += report::csv_line(row);
    }
    return text;
}

std::string unmatched_files_csv(const Gradebook& gradebook) {
    std::string text = std::string(byte_order_mark) + report::csv_line({"file", "reason"});
    for (const auto& [file, reason] : gradebook.unmatched) text += report::csv_line({file, reason});
    return text;
}

std::string gradebook_html(const Gradebook& gradebook) {
    Json page{{"title", "Gradebook"}, {"summary", class_summary(gradebook)}, {"unmatched", unmatched_json(gradebook)}};
    page["has_unmatched"] = !gradebook.unmatched.empty();
    for (const GradedProblem& problem : gradebook.problems) {
        page["problems"].push_back({{"id", problem.id}, {"max_score", score_text(problem.max_points())}});
        for (const std::string& note : problem.notes) page["notes"].push_back({{"id", problem.id}, {"text", note}});
    }
    for (const auto& [label, remark] : remarks_on_students(gradebook))
        page["notes"].push_back({{"id", label}, {"text", remark}});
    for (std::size_t i = 0; i < gradebook.students.size(); ++i) {
        const Student& student = gradebook.students[i];
        Json row{{"name", student.name}, {"id", student.id}, {"total", score_text(gradebook.total_score(i))}};
        if (gradebook.max_mark && gradebook.roster[i].mark)
            row["total"] =
                fmt::format("{} (mark {})", score_text(gradebook.total_score(i)), score_text(gradebook.roster[i].mark));
        for (std::size_t p = 0; p < gradebook.problems.size(); ++p)
            row["cells"].push_back(grade_cell(gradebook.grades[i][p], gradebook.problems[p]));
        page["students"].push_back(std::move(row));
    }
    return report::render_html("gradebook", page);
}

std::string gradebook_text(const Gradebook& gradebook, const report::Style& style) {
    using enum report::Colour;
    std::size_t width = 7;
    for (const Student& student : gradebook.students)
        width = std::min<std::size_t>(std::max(width, display_width(printable_line(student.name))), 32);
    std::size_t total_width = 7;
    for (std::size_t i = 0; i < gradebook.students.size(); ++i)
        total_width = std::max(total_width, score_text(gradebook.total_score(i)).size());
    std::string text = fmt::format("{} {:>{}}", fit_to_width("", width), "total", total_width);
    if (!gradebook.roster.empty()) text += fmt::format(" {:>7}", "mark");
    for (const GradedProblem& problem : gradebook.problems) text += "  " + fit_to_width(printable_line(problem.id), 14);
    text = style.paint(dim, text) + "\n";
    for (std::size_t i = 0; i < gradebook.students.size(); ++i) {
        text += fmt::format("{} {:>{}}", fit_to_width(printable_line(gradebook.students[i].name), width),
                            score_text(gradebook.total_score(i)), total_width);
        if (!gradebook.roster.empty()) text += fmt::format(" {:>7}", score_text(gradebook.roster[i].mark));
        for (std::size_t p = 0; p < gradebook.problems.size(); ++p) {
            const std::optional<Grade>& grade = gradebook.grades[i][p];
            std::string cell = fmt::format("{:<4}", outcome_label(grade));
            if (grade)
                cell += score_text(gradebook.problems[p].points(*grade)) + (grade->timing.is_late ? " late" : "");
            const bool is_solved = grade && grade->verdict == Verdict::AC && grade->failed_case.empty();
            const report::Colour colour = !grade ? dim : is_solved ? green : red;
            text += "  " + style.paint(colour, fit_to_width(cell, 14));
        }
        text += "\n";
    }
    std::set<std::string> reasons;
    for (const auto& grades : gradebook.grades) {
        for (const auto& grade : grades) {
            if (grade && !grade->verdict && reasons.insert(grade->message).second)
                text +=
                    style.paint(yellow, "not run") + printable_line(": " + truncate_text(grade->message, 300)) + "\n";
        }
    }
    for (const auto& [file, reason] : gradebook.unmatched)
        text += style.paint(yellow, "not judged") + printable_line(fmt::format(": {}: {}", file, reason)) + "\n";
    for (const GradedProblem& problem : gradebook.problems) {
        for (const std::string& note : problem.notes)
            text += style.paint(yellow, "note") + printable_line(fmt::format(": {}: {}", problem.id, note)) + "\n";
    }
    for (const auto& [label, remark] : remarks_on_students(gradebook))
        text += style.paint(yellow, label) + printable_line(": " + remark) + "\n";
    return text + class_summary(gradebook) + "\n";
}

}  // namespace xorjudge::classroom
