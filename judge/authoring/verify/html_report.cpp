// Computes the values for `verify --html`. The page itself is pages/templates/verification.html.

#include <fmt/core.h>
#include <cmath>

#include "authoring/verify/verification.hpp"
#include "report/html.hpp"
#include "report/judgement_json.hpp"
#include "report/statement_page.hpp"

namespace xorjudge::authoring {
namespace {

// The plot has a row for each solution and a dot for each test case. These sizes are in pixels.
constexpr int plot_row_height = 22;
constexpr int plot_axis_width = 640;

// The position of a time on the plot's logarithmic axis, which goes from 1 ms to three times the time limit.
double plot_x(Duration time, Duration limit) {
    const double decades = std::log10(std::max(to_seconds(limit), 0.01) * 3000);
    const double share = std::log10(std::max(to_seconds(time) * 1000, 1.0)) / decades;
    return std::round(10 * plot_axis_width * std::min(share, 1.0)) / 10;
}

Json test_case_data(const std::string& name, const std::optional<TestResult>& result, Duration limit) {
    if (!result) return {{"tooltip", name + ": not run"}, {"verdict", nullptr}};
    const std::string_view verdict = to_string(result->verdict);
    const std::string_view accepted_letter = result->fraction < 1 ? "P" : "";
    return {{"tooltip", fmt::format("{}: {}, {}, {}", name, verdict, describe(result->cpu), describe(result->memory))},
            {"verdict", verdict},
            {"letter", result->verdict == Verdict::AC ? accepted_letter : verdict.substr(0, 1)},
            {"x", plot_x(result->cpu, limit)}};
}

Json judgement_data(const Verification& verification, const Judgement& judgement, int y) {
    Json cases = Json::array();
    for (std::size_t i = 0; i < judgement.cases.size(); ++i)
        cases.push_back(test_case_data(verification.test_case_names[i], judgement.cases[i], *verification.time_limit));
    const TestResult peak = report::peak_usage(judgement.cases);
    return {{"cases", cases},
            {"score", judgement.score ? report::format_score(*judgement.score) : ""},
            {"verdict", to_string(judgement.verdict)},
            {"is_partial", judgement.partial_case.has_value()},
            {"subtasks", subtask_summary(verification, judgement)},
            {"time", describe(peak.cpu)},
            {"memory", describe(peak.memory)},
            {"y", y}};
}

Json results_data(const Verification& verification) {
    Json solutions = Json::array();
    int y = plot_row_height;
    for (const SolutionResult& solution : verification.solutions) {
        if (solution.judgement) y += plot_row_height;
        solutions.push_back(
            {{"name", solution.name},
             {"short_name", trimmed(fit_to_width(printable_line(solution.name), 50))},
             {"skip_reason", solution.skip_reason},
             {"judgement", solution.judgement ? judgement_data(verification, *solution.judgement, y) : Json()},
             {"has_expectation", solution.has_expectation},
             {"language", solution.language_name},
             {"failures", join(solution.failures, "\n")}});
    }
    const Duration limit = *verification.time_limit;
    Json ticks = Json::array();
    for (Duration time = std::chrono::milliseconds(1); plot_x(time, limit) < plot_axis_width; time *= 10)
        ticks.push_back({{"x", plot_x(time, limit)}, {"label", describe(time)}});
    return {{"solutions", solutions},
            {"ticks", ticks},
            {"limit", {{"x", plot_x(limit, limit)}, {"label", describe(limit)}}},
            {"axis_y", y + plot_row_height / 2},
            {"height", y + 2 * plot_row_height}};
}

Json proofreading_data(const Proofreading& proofreading) {
    Json texts = Json::array();
    for (const ProofreadingText& text : proofreading.texts)
        texts.push_back(
            {{"heading", text.heading}, {"html", text.html}, {"note", text.note}, {"is_open", texts.empty()}});
    Json code = Json::array();
    for (const ProofreadingCode& kind : proofreading.code) {
        Json files = Json::array();
        for (const ProofreadingFile& file : kind.files) files.push_back({{"name", file.name}, {"text", file.text}});
        code.push_back({{"heading", kind.heading}, {"files", files}});
    }
    return {{"texts", texts}, {"code", code}};
}

bool shows_formulas(const Verification& verification) {
    const auto has_formula = [](const ProofreadingText& text) { return has_substring(text.html, "class=\"katex"); };
    return std::ranges::any_of(verification.proofreading.texts, has_formula);
}

}  // namespace

std::string verification_html(const std::vector<Verification>& verifications) {
    Json problems = Json::array();
    for (const Verification& verification : verifications) {
        problems.push_back({{"id", verification.id},
                            {"details", verification_details(verification)},
                            {"summary", verification_summary(verification, {})},
                            {"diagnostics", report::diagnostics_json(verification.diagnostics)},
                            {"proofreading", proofreading_data(verification.proofreading)},
                            {"results", verification.solutions.empty() ? Json() : results_data(verification)}});
    }
    const auto passed = std::ranges::count_if(verifications, &Verification::is_ok);
    const std::string title = fmt::format("{} of {} ok", passed, pluralize(verifications.size(), "problem"));
    const std::string katex_style = std::ranges::any_of(verifications, shows_formulas) ? report::katex_style() : "";
    return report::render_html(
        "verification",
        {{"title", title}, {"problems", problems}, {"has_statements", true}, {"katex_style", katex_style}});
}

}  // namespace xorjudge::authoring
