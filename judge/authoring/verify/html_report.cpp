#include <fmt/core.h>
#include <algorithm>
#include <cmath>
#include "report/html.hpp"
#include "authoring/verify/reports.hpp"
#include "report/style.hpp"
#include "report/judgement_text.hpp"

namespace xorjudge {
namespace {

std::string case_note(const Review& review, std::size_t index, const std::optional<CaseResult>& result) {
    return markup_text(
        review.case_names[index] + ": " +
        (result ? fmt::format("{}, {}, {}", name_of(result->verdict), describe(result->cpu), describe(result->memory))
                : "not run"));
}

std::string example_row(const Review& review, const ExampleReview& example) {
    const std::string name = "<tr><th scope=row>" + markup_text(example.name) + "</th>";
    if (!example.judgement)
        return name + "<td class=dim colspan=5>not run: " + markup_text(example.not_run) + "</td></tr>\n";
    const Judgement& judgement = *example.judgement;
    std::string marks;
    for (std::size_t i = 0; i < judgement.cases.size(); ++i) {
        const auto& result = judgement.cases[i];
        const std::string_view verdict = result ? name_of(result->verdict) : "";
        marks += fmt::format(R"(<i class="{}" title="{}">{}</i>)", verdict, case_note(review, i, result),
                             verdict == "AC" ? "" : verdict.substr(0, 1));
    }
    const CaseResult peak = peak_of(judgement.cases);
    return fmt::format(
        "{}<td class=grid>{}</td><td class=number>{}{}</td><td class=number>{}</td><td "
        "class=number>{}</td><td>{}</td></tr>\n",
        name, marks, judgement.score ? points_text(*judgement.score) + " " : "", verdict_badge(judgement.verdict),
        describe(peak.cpu), describe(peak.memory),
        example.unmet.empty() ? (example.is_declared ? "yes" : "nothing declared")
                              : "<b>no</b> <small>" + markup_text(example.language_name) + "</small><pre>" +
                                    markup_text(join(example.unmet, "\n")) + "</pre>");
}

// A row for each solution and a dot for each case, on a logarithmic axis from 1 ms.
std::string time_plot(const Review& review) {
    constexpr int left = 340;
    constexpr int width = 640;
    constexpr int row = 22;
    const double decades = std::log10(std::max(to_seconds(*review.time_limit), 0.01) * 3000);
    const auto x_of = [&](Duration time) {
        return left + width * std::clamp(std::log10(std::max(to_seconds(time) * 1000, 1.0)) / decades, 0.0, 1.0);
    };
    std::string marks;
    int y = row;
    for (const ExampleReview& example : review.examples) {
        if (!example.judgement) continue;
        y += row;
        marks += fmt::format(
            R"(<text x="{0}" y="{1}" text-anchor="end">{2}</text><line x1="{3}" x2="{4}" y1="{5}" y2="{5}"/>)",
            left - 12, y + 4, markup_text(trimmed(fitted(printable_line(example.name), 50))), left, left + width, y);
        for (std::size_t i = 0; i < example.judgement->cases.size(); ++i) {
            if (const auto& result = example.judgement->cases[i])
                marks += fmt::format(R"(<circle class="{}" cx="{:.1f}" cy="{}" r="4"><title>{}</title></circle>)",
                                     name_of(result->verdict), x_of(result->cpu), y, case_note(review, i, result));
        }
    }
    const auto rule = [&](Duration time, const char* kind, int label_y, const std::string& label) {
        return fmt::format(
            R"(<line class="{0}" x1="{1:.1f}" x2="{1:.1f}" y1="{2}" y2="{3}"/><text x="{1:.1f}" y="{4}" text-anchor="middle">{5}</text>)",
            kind, x_of(time), row, y + row / 2, label_y, label);
    };
    std::string rules = rule(*review.time_limit, "limit", row - 6, "limit " + describe(*review.time_limit));
    for (Duration time = std::chrono::milliseconds(1); x_of(time) < left + width; time *= 10)
        rules += rule(time, "", y + row + 4, describe(time));
    return fmt::format(
        R"(<svg role="img" aria-label="Each solution's times against the limit" width="{0}" height="{1}" viewBox="0 0 {0} {1}">{2}</svg>)",
        left + width + 20, y + 2 * row, rules + marks);
}

std::string review_section(const Review& review) {
    std::string page = fmt::format("<h2>{}</h2><p><span class=dim>{}</span><br><b>{}</b></p>\n", markup_text(review.id),
                                   markup_text(review_facts(review)), markup_text(review_conclusion(review, {})));
    for (const auto& [severity, position, message] : review.diagnostics)
        page += fmt::format(R"(<div><span class="badge {0}">{0}</span> <small>{1}</small><pre>{2}</pre></div>)",
                            name_of(severity), markup_text(describe(position)), markup_text(message));
    if (review.examples.empty()) return page;
    page +=
        "<h3>Verdicts</h3><div class=wide><table><thead><tr><th>Submission<th>Cases<th class=number>Verdict<th "
        "class=number>Time<th class=number>Memory<th>As declared</thead><tbody>\n";
    for (const ExampleReview& example : review.examples) page += example_row(review, example);
    return page + "</tbody></table></div><h3>CPU time on each case</h3>" + time_plot(review) + "\n";
}

}  // namespace

std::string review_page(const std::vector<Review>& reviews) {
    std::string body;
    for (const Review& review : reviews) body += review_section(review);
    return report_page(
        fmt::format("{} of {} ok", std::ranges::count_if(reviews, &Review::is_ok), counted(reviews.size(), "problem")),
        body);
}

}  // namespace xorjudge
