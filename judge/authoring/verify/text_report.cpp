#include <fmt/core.h>

#include <algorithm>

#include "report/judgement_text.hpp"

namespace xorjudge {
namespace {

// Numbers every tenth column, so that a mark in the grid can be traced to its case.
std::string ruler(std::size_t cases, std::size_t marks) {
    std::string text;
    for (std::size_t column = 0; column < marks; column += column == 0 ? 9 : 10) {
        const std::string number = std::to_string(column * cases / marks + 1);
        if (column + number.size() <= marks + 1) text = fitted(text, column).append(number);
    }
    return text;
}

std::string example_line(const ExampleReview& example, std::size_t name_width, std::size_t marks, const Style& style) {
    const std::string name = fitted(printable_line(example.name), name_width);
    if (!example.judgement)
        return fmt::format("  {} {}  {}\n", style.paint(Colour::yellow, "?"), name,
                           style.paint(Colour::yellow, "not run"));
    const Judgement& judgement = *example.judgement;
    const CaseResult peak = peak_of(judgement.cases);
    std::string text =
        fmt::format("  {} {}  {}  {}", example.unmet.empty() ? " " : style.paint(Colour::red, "✗"), name,
                    judgement.cases.empty() ? std::string(marks, ' ') : style.row(judgement.cases, marks),
                    style.verdict(judgement.verdict));
    if (!judgement.cases.empty()) {
        text += fmt::format("{} {:>7} {:>8}", name_of(judgement.verdict).size() == 2 ? " " : "", describe(peak.cpu),
                            describe(peak.memory));
    }
    if (judgement.score) text += "  score " + points_text(*judgement.score);
    if (!example.unmet.empty() && !example.language_name.empty())
        text += "  " + style.paint(Colour::dim, printable_line(example.language_name));
    text += "\n";
    for (const std::string& unmet : example.unmet) text += style.paint(Colour::red, indented(unmet, 6));
    return text;
}

std::string grid(const Review& review, const Style& style) {
    if (review.examples.empty()) return {};
    std::size_t name_width = 0;
    for (const ExampleReview& example : review.examples) name_width = std::max(name_width, example.name.size());
    name_width = std::min<std::size_t>(name_width, 60);
    const std::size_t room = std::max(style.width, name_width + 30 + 20) - name_width - 30;
    const std::size_t marks = std::min(review.case_names.size(), room);
    std::string text =
        std::string(name_width + 6, ' ') + style.paint(Colour::dim, ruler(review.case_names.size(), marks)) + "\n";
    for (const ExampleReview& example : review.examples) text += example_line(example, name_width, marks, style);
    if (marks < review.case_names.size()) {
        text +=
            std::string(name_width + 6, ' ') + style.paint(Colour::dim, "some marks stand for several cases") + "\n";
    }
    return text;
}

}  // namespace

std::string review_conclusion(const Review& review, const Style& style) {
    if (review.is_broken) return style.paint(Colour::red, "broken: it cannot be judged");
    const auto count = [](const auto& items, const auto& test) {
        return static_cast<std::size_t>(std::ranges::count_if(items, test));
    };
    const std::size_t not_run = count(review.examples, [](const ExampleReview& e) { return !e.judgement; });
    const std::size_t wrong = count(review.examples, [](const ExampleReview& e) { return !e.unmet.empty(); });
    const std::size_t undeclared =
        count(review.examples, [](const ExampleReview& e) { return e.judgement && e.unmet.empty() && !e.is_declared; });
    const std::size_t errors =
        count(review.diagnostics, [](const Diagnostic& d) { return d.severity == Severity::error; });
    Words parts{counted(review.examples.size() - not_run - wrong - undeclared, "submission") + " as declared"};
    if (wrong > 0) parts.push_back(fmt::format("{} not as declared", wrong));
    if (undeclared > 0) parts.push_back(fmt::format("{} with nothing declared", undeclared));
    if (not_run > 0) parts.push_back(fmt::format("{} not run", not_run));
    if (errors > 0) parts.push_back(counted(errors, "error"));
    if (review.diagnostics.size() > errors) parts.push_back(counted(review.diagnostics.size() - errors, "warning"));
    return (review.is_ok() ? style.paint(Colour::green, "ok") : style.paint(Colour::red, "failed")) + ": " +
           join(parts, ", ");
}

std::string review_facts(const Review& review) {
    Words facts;
    if (review.format && review.format != Format::icpc_2025) facts.emplace_back(name_of(*review.format));
    if (review.time_limit) {
        const bool suggests = !review.time_limit_is_inferred && review.suggested_time_limit &&
                              review.suggested_time_limit != review.time_limit;
        const std::string note = review.time_limit_is_inferred ? " (inferred)"
                                 : suggests ? " (suggested: " + describe(*review.suggested_time_limit) + ")"
                                            : "";
        facts.insert(facts.end(), {counted(review.case_names.size(), "case"), describe(*review.time_limit) + note,
                                   describe(review.memory_limit)});
    }
    if (!review.answers_by.empty()) facts.push_back("answers by " + join(review.answers_by, ", "));
    if (review.reaches_beyond_folder && review.format != Format::icpc_2025)
        facts.push_back("root " + review.root.string());
    return join(facts, " · ");
}

std::string review_text(const Review& review, const Style& style) {
    const std::string facts = review_facts(review);
    return style.paint(Colour::bold, printable_line(review.id)) +
           (facts.empty() ? "" : style.paint(Colour::dim, " · " + printable_line(facts))) + "\n" + grid(review, style) +
           style.diagnostics(review.diagnostics) + "  " + review_conclusion(review, style) + "\n";
}

}  // namespace xorjudge
