#include <fmt/core.h>

#include <algorithm>

#include "authoring/verify/reports.hpp"
#include "formats/format.hpp"
#include "report/judgement_text.hpp"

namespace xorjudge::authoring {
namespace {

// Numbers every tenth column, so that a mark in the grid can be traced to its case.
std::string ruler(std::size_t cases, std::size_t marks) {
    std::string text;
    for (std::size_t column = 0; column < marks; column += column == 0 ? 9 : 10) {
        const std::string number = std::to_string(column * cases / marks + 1);
        if (column + number.size() <= marks + 1) text = report::fit_to_width(text, column).append(number);
    }
    return text;
}

std::string solution_line(const SolutionResult& solution, std::size_t name_width, std::size_t marks,
                          const report::Style& style) {
    const std::string name = report::fit_to_width(printable_line(solution.name), name_width);
    if (!solution.judgement)
        return fmt::format("  {} {}  {}\n", style.paint(report::Colour::yellow, "?"), name,
                           style.paint(report::Colour::yellow, "not run"));
    const Judgement& judgement = *solution.judgement;
    const TestResult peak = report::peak_usage(judgement.cases);
    std::string text =
        fmt::format("  {} {}  {}  {}", solution.failures.empty() ? " " : style.paint(report::Colour::red, "✗"), name,
                    judgement.cases.empty() ? std::string(marks, ' ') : style.verdict_row(judgement.cases, marks),
                    style.verdict(judgement.verdict));
    if (!judgement.cases.empty()) {
        text += fmt::format("{} {:>7} {:>8}", to_string(judgement.verdict).size() == 2 ? " " : "", describe(peak.cpu),
                            describe(peak.memory));
    }
    if (judgement.score) text += "  score " + report::format_score(*judgement.score);
    if (!solution.failures.empty() && !solution.language_name.empty())
        text += "  " + style.paint(report::Colour::dim, printable_line(solution.language_name));
    text += "\n";
    for (const std::string& failure : solution.failures)
        text += style.paint(report::Colour::red, report::indented(failure, 6));
    return text;
}

std::string verdict_grid(const Verification& verification, const report::Style& style) {
    if (verification.solutions.empty()) return {};
    std::size_t name_width = 0;
    for (const SolutionResult& solution : verification.solutions)
        name_width = std::max(name_width, solution.name.size());
    name_width = std::min<std::size_t>(name_width, 60);
    const std::size_t available_columns = std::max(style.width, name_width + 30 + 20) - name_width - 30;
    const std::size_t marks = std::min(verification.test_case_names.size(), available_columns);
    std::string text = std::string(name_width + 6, ' ') +
                       style.paint(report::Colour::dim, ruler(verification.test_case_names.size(), marks)) + "\n";
    for (const SolutionResult& solution : verification.solutions)
        text += solution_line(solution, name_width, marks, style);
    if (marks < verification.test_case_names.size()) {
        text += std::string(name_width + 6, ' ') +
                style.paint(report::Colour::dim, "some marks stand for several cases") + "\n";
    }
    return text;
}

}  // namespace

std::string verification_conclusion(const Verification& verification, const report::Style& style) {
    if (verification.is_broken) return style.paint(report::Colour::red, "broken: it cannot be judged");
    const auto count = [](const auto& items, const auto& test) {
        return static_cast<std::size_t>(std::ranges::count_if(items, test));
    };
    const std::size_t skipped = count(verification.solutions, [](const SolutionResult& e) { return !e.judgement; });
    const std::size_t wrong =
        count(verification.solutions, [](const SolutionResult& e) { return !e.failures.empty(); });
    const std::size_t unspecified = count(verification.solutions, [](const SolutionResult& e) {
        return e.judgement && e.failures.empty() && !e.has_expectation;
    });
    const std::size_t errors =
        count(verification.diagnostics, [](const Diagnostic& d) { return d.severity == Severity::error; });
    Strings parts{pluralize(verification.solutions.size() - skipped - wrong - unspecified, "submission") +
                  " as declared"};
    if (wrong > 0) parts.push_back(fmt::format("{} not as declared", wrong));
    if (unspecified > 0) parts.push_back(fmt::format("{} with nothing declared", unspecified));
    if (skipped > 0) parts.push_back(fmt::format("{} not run", skipped));
    if (errors > 0) parts.push_back(pluralize(errors, "error"));
    if (verification.diagnostics.size() > errors)
        parts.push_back(pluralize(verification.diagnostics.size() - errors, "warning"));
    return (verification.is_ok() ? style.paint(report::Colour::green, "ok")
                                 : style.paint(report::Colour::red, "failed")) +
           ": " + join(parts, ", ");
}

std::string verification_facts(const Verification& verification) {
    Strings facts;
    if (verification.format && verification.format != formats::Format::icpc_2025)
        facts.emplace_back(to_string(*verification.format));
    if (verification.time_limit) {
        const bool suggests = !verification.time_limit_is_inferred && verification.suggested_time_limit &&
                              verification.suggested_time_limit != verification.time_limit;
        const std::string note = verification.time_limit_is_inferred ? " (inferred)"
                                 : suggests ? " (suggested: " + describe(*verification.suggested_time_limit) + ")"
                                            : "";
        facts.insert(facts.end(), {pluralize(verification.test_case_names.size(), "case"),
                                   describe(*verification.time_limit) + note, describe(verification.memory_limit)});
    }
    if (!verification.answer_solutions.empty())
        facts.push_back("answers by " + join(verification.answer_solutions, ", "));
    if (verification.root_is_outside_folder && verification.format != formats::Format::icpc_2025)
        facts.push_back("root " + verification.root.string());
    return join(facts, " · ");
}

std::string verification_text(const Verification& verification, const report::Style& style) {
    const std::string facts = verification_facts(verification);
    return style.paint(report::Colour::bold, printable_line(verification.id)) +
           (facts.empty() ? "" : style.paint(report::Colour::dim, " · " + printable_line(facts))) + "\n" +
           verdict_grid(verification, style) + style.diagnostics(verification.diagnostics) + "  " +
           verification_conclusion(verification, style) + "\n";
}

}  // namespace xorjudge::authoring
