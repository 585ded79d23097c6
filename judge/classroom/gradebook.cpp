#include "classroom/gradebook.hpp"
#include <fmt/core.h>
#include <set>
#include "report/csv.hpp"
#include "report/json_value.hpp"
#include "report/html.hpp"

namespace xorjudge {
namespace {

std::string mark_text(const std::optional<double>& score) {
    return score ? points_text(*score) : "";
}

std::string outcome_of(const std::optional<Mark>& mark) {
    return !mark ? "missing" : mark->verdict ? std::string(name_of(*mark->verdict)) : "not run";
}

std::string first_failure(const Mark& mark) {
    return mark.failed_case + (mark.failed_case.empty() ? "" : ": ") + mark.message;
}

std::string mark_cell(const std::optional<Mark>& mark, const GradedProblem& problem) {
    if (!mark) return "<td class=dim>missing";
    const std::string others = mark->other_files.empty() ? ""
                                                         : "<br>The best of several; also judged: " +
                                                               markup_text(join(mark->other_files, ", "));
    return fmt::format(
        "<td><details><summary>{} {} <small>{}</small></summary><pre>{}</pre><small>{} · {} of {} "
        "passed{}</small></details>",
        mark->verdict ? verdict_badge(*mark->verdict) : "not run", mark_text(mark->score),
        markup_text(mark->failed_case), markup_text(mark->message),
        markup_text(mark->file + (mark->language_name.empty() ? "" : " · " + mark->language_name)), mark->passed,
        counted(problem.cases, "case"), others);
}

std::string class_summary(const Gradebook& book) {
    return fmt::format("{}, {}, {} not placed{}", counted(book.students.size(), "student"),
                       counted(book.programs, "submission"), counted(book.unplaced.size(), "file"),
                       book.unjudged() > 0 ? fmt::format(", {} without a score", book.unjudged()) : "");
}

}  // namespace

std::string gradebook_csv(const Gradebook& book) {
    Words header{"student", "id", "total"};
    for (const GradedProblem& problem : book.problems) {
        for (const char* column : {" score", " verdict", " first failure", " file"})
            header.push_back(problem.id + column);
    }
    std::string text = std::string(byte_order_mark) + csv_line(header);
    for (std::size_t i = 0; i < book.students.size(); ++i) {
        Words row{book.students[i].name, book.students[i].id, mark_text(book.total_of(i))};
        for (const auto& mark : book.marks[i]) {
            const std::string others =
                mark && !mark->other_files.empty() ? " (also judged: " + join(mark->other_files, ", ") + ")" : "";
            row.insert(row.end(),
                       {mark ? mark_text(mark->score) : "0", outcome_of(mark),
                        mark ? join(split_words(first_failure(*mark)), " ") : "", mark ? mark->file + others : ""});
        }
        text += csv_line(row);
    }
    return text;
}

std::string unplaced_csv(const Gradebook& book) {
    std::string text = std::string(byte_order_mark) + csv_line({"file", "reason"});
    for (const auto& [file, reason] : book.unplaced) text += csv_line({file, reason});
    return text;
}

std::string gradebook_page(const Gradebook& book) {
    std::string body = "<p class=dim>" + class_summary(book) +
                       "</p><div class=wide><table><thead><tr><th>Student<th class=number>Total";
    for (const GradedProblem& problem : book.problems)
        body += "<th>" + markup_text(problem.id) +
                (problem.max_score ? " <small>of " + mark_text(problem.max_score) + "</small>" : "");
    body += "</thead><tbody>\n";
    for (std::size_t i = 0; i < book.students.size(); ++i) {
        body += fmt::format("<tr><th scope=row>{} <small>{}</small><td class=number><b>{}</b>",
                            markup_text(book.students[i].name), markup_text(book.students[i].id),
                            mark_text(book.total_of(i)));
        for (std::size_t p = 0; p < book.problems.size(); ++p) body += mark_cell(book.marks[i][p], book.problems[p]);
        body += "\n";
    }
    body += "</tbody></table></div>";
    if (!book.unplaced.empty()) body += "<h2>Not placed</h2><table>";
    for (const auto& [file, reason] : book.unplaced)
        body += "<tr><td>" + markup_text(file) + "<td class=dim>" + markup_text(reason) + "\n";
    return report_page("Gradebook", body + (book.unplaced.empty() ? "" : "</table>"));
}

std::string gradebook_text(const Gradebook& book, const Style& style) {
    std::size_t width = 7;
    for (const Student& student : book.students)
        width = std::min<std::size_t>(std::max(width, columns_of(printable_line(student.name))), 32);
    std::string text = fitted("", width) + "   total";
    for (const GradedProblem& problem : book.problems) text += "  " + fitted(printable_line(problem.id), 14);
    text = style.paint(Colour::dim, text) + "\n";
    for (std::size_t i = 0; i < book.students.size(); ++i) {
        text +=
            fmt::format("{} {:>7}", fitted(printable_line(book.students[i].name), width), mark_text(book.total_of(i)));
        for (const auto& mark : book.marks[i]) {
            const Colour colour = !mark ? Colour::dim : mark->verdict == Verdict::AC ? Colour::green : Colour::red;
            text +=
                "  " +
                style.paint(colour,
                            fitted(fmt::format("{:<4}{}", outcome_of(mark), mark ? mark_text(mark->score) : ""), 14));
        }
        text += "\n";
    }
    std::set<std::string> reasons;
    for (const auto& marks : book.marks) {
        for (const auto& mark : marks) {
            if (mark && !mark->verdict && reasons.insert(mark->message).second)
                text +=
                    style.paint(Colour::yellow, "not run") + printable_line(": " + clipped(mark->message, 300)) + "\n";
        }
    }
    for (const auto& [file, reason] : book.unplaced)
        text +=
            style.paint(Colour::yellow, "not placed") + printable_line(fmt::format(": {}: {}", file, reason)) + "\n";
    return text + class_summary(book) + "\n";
}

std::string gradebook_json(const Gradebook& book) {
    Json students = Json::array();
    for (std::size_t i = 0; i < book.students.size(); ++i) {
        Json results = Json::array();
        for (std::size_t p = 0; p < book.problems.size(); ++p) {
            if (const auto& mark = book.marks[i][p])
                results.push_back({{"problem", book.problems[p].id},
                                   {"file", mark->file},
                                   {"language", mark->language.empty() ? Json() : Json(mark->language)},
                                   {"language_name", mark->language.empty() ? Json() : Json(mark->language_name)},
                                   {"verdict", mark->verdict ? Json(name_of(*mark->verdict)) : Json()},
                                   {"score", or_null(mark->score)},
                                   {"failed_case", mark->failed_case.empty() ? Json() : Json(mark->failed_case)},
                                   {"message", printable(mark->message)},
                                   {"other_files", mark->other_files}});
        }
        students.push_back({{"student", book.students[i].name},
                            {"id", book.students[i].id},
                            {"total", book.total_of(i)},
                            {"results", results}});
    }
    Json unplaced = Json::array();
    for (const auto& [file, reason] : book.unplaced) unplaced.push_back({{"file", file}, {"reason", reason}});
    return dumped({{"students", students}, {"unplaced", unplaced}}) + "\n";
}

}  // namespace xorjudge
