#include <fmt/core.h>
#include <algorithm>
#include <cmath>
#include "authoring/verify/reports.hpp"
#include "report/html.hpp"
#include "report/judgement_text.hpp"
#include "report/style.hpp"

namespace xorjudge::authoring {
namespace {

std::string test_case_tooltip(const Verification& verification, std::size_t index,
                              const std::optional<TestResult>& result) {
    return escape_html(
        verification.test_case_names[index] + ": " +
        (result ? fmt::format("{}, {}, {}", to_string(result->verdict), describe(result->cpu), describe(result->memory))
                : "not run"));
}

std::string solution_row(const Verification& verification, const SolutionResult& solution) {
    const std::string name = "<tr><th scope=row>" + escape_html(solution.name) + "</th>";
    if (!solution.judgement)
        return name + "<td class=dim colspan=5>not run: " + escape_html(solution.skip_reason) + "</td></tr>\n";
    const Judgement& judgement = *solution.judgement;
    std::string marks;
    for (std::size_t i = 0; i < judgement.cases.size(); ++i) {
        const auto& result = judgement.cases[i];
        const std::string_view verdict = result ? to_string(result->verdict) : "";
        marks += fmt::format(R"(<i class="{}" title="{}">{}</i>)", verdict, test_case_tooltip(verification, i, result),
                             verdict == "AC" ? "" : verdict.substr(0, 1));
    }
    const TestResult peak = report::peak_usage(judgement.cases);
    return fmt::format(
        "{}<td class=grid>{}</td><td class=number>{}{}</td><td class=number>{}</td><td "
        "class=number>{}</td><td>{}</td></tr>\n",
        name, marks, judgement.score ? report::format_score(*judgement.score) + " " : "",
        report::verdict_badge(judgement.verdict), describe(peak.cpu), describe(peak.memory),
        solution.failures.empty() ? (solution.has_expectation ? "yes" : "nothing declared")
                                  : "<b>no</b> <small>" + escape_html(solution.language_name) + "</small><pre>" +
                                        escape_html(join(solution.failures, "\n")) + "</pre>");
}

// A row for each solution and a dot for each case, on a logarithmic axis from 1 ms.
std::string time_plot(const Verification& verification) {
    constexpr int left = 340;
    constexpr int width = 640;
    constexpr int row = 22;
    const double decades = std::log10(std::max(to_seconds(*verification.time_limit), 0.01) * 3000);
    const auto x_position = [&](Duration time) {
        return left + width * std::clamp(std::log10(std::max(to_seconds(time) * 1000, 1.0)) / decades, 0.0, 1.0);
    };
    std::string marks;
    int y = row;
    for (const SolutionResult& solution : verification.solutions) {
        if (!solution.judgement) continue;
        y += row;
        marks += fmt::format(
            R"(<text x="{0}" y="{1}" text-anchor="end">{2}</text><line x1="{3}" x2="{4}" y1="{5}" y2="{5}"/>)",
            left - 12, y + 4, escape_html(trimmed(report::fit_to_width(printable_line(solution.name), 50))), left,
            left + width, y);
        for (std::size_t i = 0; i < solution.judgement->cases.size(); ++i) {
            if (const auto& result = solution.judgement->cases[i])
                marks += fmt::format(R"(<circle class="{}" cx="{:.1f}" cy="{}" r="4"><title>{}</title></circle>)",
                                     to_string(result->verdict), x_position(result->cpu), y,
                                     test_case_tooltip(verification, i, result));
        }
    }
    const auto rule = [&](Duration time, const char* kind, int label_y, const std::string& label) {
        return fmt::format(
            R"(<line class="{0}" x1="{1:.1f}" x2="{1:.1f}" y1="{2}" y2="{3}"/><text x="{1:.1f}" y="{4}" text-anchor="middle">{5}</text>)",
            kind, x_position(time), row, y + row / 2, label_y, label);
    };
    std::string rules = rule(*verification.time_limit, "limit", row - 6, "limit " + describe(*verification.time_limit));
    for (Duration time = std::chrono::milliseconds(1); x_position(time) < left + width; time *= 10)
        rules += rule(time, "", y + row + 4, describe(time));
    return fmt::format(
        R"(<svg role="img" aria-label="Each solution's times against the limit" width="{0}" height="{1}" viewBox="0 0 {0} {1}">{2}</svg>)",
        left + width + 20, y + 2 * row, rules + marks);
}

std::string verification_section(const Verification& verification) {
    std::string page = fmt::format("<h2>{}</h2><p><span class=dim>{}</span><br><b>{}</b></p>\n",
                                   escape_html(verification.id), escape_html(verification_facts(verification)),
                                   escape_html(verification_conclusion(verification, {})));
    for (const auto& [severity, position, message] : verification.diagnostics)
        page += fmt::format(R"(<div><span class="badge {0}">{0}</span> <small>{1}</small><pre>{2}</pre></div>)",
                            to_string(severity), escape_html(describe(position)), escape_html(message));
    if (verification.solutions.empty()) return page;
    page +=
        "<h3>Verdicts</h3><div class=wide><table><thead><tr><th>Submission<th>Cases<th class=number>Verdict<th "
        "class=number>Time<th class=number>Memory<th>As declared</thead><tbody>\n";
    for (const SolutionResult& solution : verification.solutions) page += solution_row(verification, solution);
    return page + "</tbody></table></div><h3>CPU time on each case</h3>" + time_plot(verification) + "\n";
}

}  // namespace

std::string verification_html(const std::vector<Verification>& verifications) {
    std::string body;
    for (const Verification& verification : verifications) body += verification_section(verification);
    return report::report_page(fmt::format("{} of {} ok", std::ranges::count_if(verifications, &Verification::is_ok),
                                           pluralize(verifications.size(), "problem")),
                               body);
}

}  // namespace xorjudge::authoring
