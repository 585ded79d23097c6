#include "classroom/gradebook.hpp"
#include <fmt/core.h>
#include <set>
#include "report/csv.hpp"
#include "report/html.hpp"
#include "report/json_value.hpp"

namespace xorjudge::classroom {
namespace {

std::string format_grade_score(const std::optional<double>& score) {
    return score ? report::format_score(*score) : "";
}

std::string outcome_label(const std::optional<Grade>& grade) {
    return !grade ? "missing" : grade->verdict ? std::string(to_string(*grade->verdict)) : "not run";
}

std::string first_failure(const Grade& grade) {
    return grade.failed_case + (grade.failed_case.empty() ? "" : ": ") + grade.message;
}

std::string grade_cell(const std::optional<Grade>& grade, const GradedProblem& problem) {
    if (!grade) return "<td class=dim>missing";
    const std::string others = grade->other_files.empty() ? ""
                                                          : "<br>The best of several; also judged: " +
                                                                escape_html(join(grade->other_files, ", "));
    return fmt::format(
        "<td><details><summary>{} {} <small>{}</small></summary><pre>{}</pre><small>{} · {} of {} "
        "passed{}</small></details>",
        grade->verdict ? report::verdict_badge(*grade->verdict) : "not run", format_grade_score(grade->score),
        escape_html(grade->failed_case), escape_html(grade->message),
        escape_html(grade->file + (grade->language_name.empty() ? "" : " · " + grade->language_name)), grade->passed,
        pluralize(problem.case_count, "case"), others);
}

std::string class_summary(const Gradebook& gradebook) {
    return fmt::format(
        "{}, {}, {} not placed{}", pluralize(gradebook.students.size(), "student"),
        pluralize(gradebook.submission_count, "submission"), pluralize(gradebook.unmatched.size(), "file"),
        gradebook.count_without_score() > 0 ? fmt::format(", {} without a score", gradebook.count_without_score())
                                            : "");
}

}  // namespace

std::string gradebook_csv(const Gradebook& gradebook) {
    Strings header{"student", "id", "total"};
    for (const GradedProblem& problem : gradebook.problems) {
        for (const char* column : {" score", " verdict", " first failure", " file"})
            header.push_back(problem.id + column);
    }
    std::string text = std::string(byte_order_mark) + report::csv_line(header);
    for (std::size_t i = 0; i < gradebook.students.size(); ++i) {
        Strings row{gradebook.students[i].name, gradebook.students[i].id, format_grade_score(gradebook.total_score(i))};
        for (const auto& grade : gradebook.grades[i]) {
            const std::string others =
                grade && !grade->other_files.empty() ? " (also judged: " + join(grade->other_files, ", ") + ")" : "";
            row.insert(row.end(),
                       {grade ? format_grade_score(grade->score) : "0", outcome_label(grade),
                        grade ? join(split_words(first_failure(*grade)), " ") : "", grade ? grade->file + others : ""});
        }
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
    std::string body = "<p class=dim>" + class_summary(gradebook) +
                       "</p><div class=wide><table><thead><tr><th>Student<th class=number>Total";
    for (const GradedProblem& problem : gradebook.problems)
        body += "<th>" + escape_html(problem.id) +
                (problem.max_score ? " <small>of " + format_grade_score(problem.max_score) + "</small>" : "");
    body += "</thead><tbody>\n";
    for (std::size_t i = 0; i < gradebook.students.size(); ++i) {
        body += fmt::format("<tr><th scope=row>{} <small>{}</small><td class=number><b>{}</b>",
                            escape_html(gradebook.students[i].name), escape_html(gradebook.students[i].id),
                            format_grade_score(gradebook.total_score(i)));
        for (std::size_t p = 0; p < gradebook.problems.size(); ++p)
            body += grade_cell(gradebook.grades[i][p], gradebook.problems[p]);
        body += "\n";
    }
    body += "</tbody></table></div>";
    if (!gradebook.unmatched.empty()) body += "<h2>Not placed</h2><table>";
    for (const auto& [file, reason] : gradebook.unmatched)
        body += "<tr><td>" + escape_html(file) + "<td class=dim>" + escape_html(reason) + "\n";
    return report::report_page("Gradebook", body + (gradebook.unmatched.empty() ? "" : "</table>"));
}

std::string gradebook_text(const Gradebook& gradebook, const report::Style& style) {
    std::size_t width = 7;
    for (const Student& student : gradebook.students)
        width = std::min<std::size_t>(std::max(width, report::display_width(printable_line(student.name))), 32);
    std::string text = report::fit_to_width("", width) + "   total";
    for (const GradedProblem& problem : gradebook.problems)
        text += "  " + report::fit_to_width(printable_line(problem.id), 14);
    text = style.paint(report::Colour::dim, text) + "\n";
    for (std::size_t i = 0; i < gradebook.students.size(); ++i) {
        text += fmt::format("{} {:>7}", report::fit_to_width(printable_line(gradebook.students[i].name), width),
                            format_grade_score(gradebook.total_score(i)));
        for (const auto& grade : gradebook.grades[i]) {
            const report::Colour colour = !grade                          ? report::Colour::dim
                                          : grade->verdict == Verdict::AC ? report::Colour::green
                                                                          : report::Colour::red;
            text += "  " +
                    style.paint(colour, report::fit_to_width(fmt::format("{:<4}{}", outcome_label(grade),
                                                                         grade ? format_grade_score(grade->score) : ""),
                                                             14));
        }
        text += "\n";
    }
    std::set<std::string> reasons;
    for (const auto& grades : gradebook.grades) {
        for (const auto& grade : grades) {
            if (grade && !grade->verdict && reasons.insert(grade->message).second)
                text += style.paint(report::Colour::yellow, "not run") +
                        printable_line(": " + truncate_text(grade->message, 300)) + "\n";
        }
    }
    for (const auto& [file, reason] : gradebook.unmatched)
        text += style.paint(report::Colour::yellow, "not placed") +
                printable_line(fmt::format(": {}: {}", file, reason)) + "\n";
    return text + class_summary(gradebook) + "\n";
}

std::string gradebook_json(const Gradebook& gradebook) {
    Json students = Json::array();
    for (std::size_t i = 0; i < gradebook.students.size(); ++i) {
        Json results = Json::array();
        for (std::size_t p = 0; p < gradebook.problems.size(); ++p) {
            if (const auto& grade = gradebook.grades[i][p])
                results.push_back({{"problem", gradebook.problems[p].id},
                                   {"file", grade->file},
                                   {"language", grade->language.empty() ? Json() : Json(grade->language)},
                                   {"language_name", grade->language.empty() ? Json() : Json(grade->language_name)},
                                   {"verdict", grade->verdict ? Json(to_string(*grade->verdict)) : Json()},
                                   {"score", or_null(grade->score)},
                                   {"failed_case", grade->failed_case.empty() ? Json() : Json(grade->failed_case)},
                                   {"message", printable(grade->message)},
                                   {"other_files", grade->other_files}});
        }
        students.push_back({{"student", gradebook.students[i].name},
                            {"id", gradebook.students[i].id},
                            {"total", gradebook.total_score(i)},
                            {"results", results}});
    }
    Json unplaced = Json::array();
    for (const auto& [file, reason] : gradebook.unmatched) unplaced.push_back({{"file", file}, {"reason", reason}});
    return dump_json({{"students", students}, {"unplaced", unplaced}}) + "\n";
}

}  // namespace xorjudge::classroom
