#include "report/judgement_text.hpp"

#include <fmt/core.h>
#include <cmath>

#include "problem/scoring/scoring.hpp"

namespace xorjudge::report {
namespace {

constexpr std::size_t usage_bar_width = 20;
constexpr std::size_t max_other_failures = 20;
constexpr std::size_t max_stderr_cases = 3;

std::string usage_bar(const char* label, const std::string& reading, double share, const Style& style) {
    const auto filled = static_cast<std::size_t>(std::ceil(std::clamp(share, 0.0, 1.0) * usage_bar_width));
    const Colour colour = share > 1 ? Colour::red : share > 0.5 ? Colour::yellow : Colour::green;
    return fmt::format("  {:<8}{}  {}\n", label, style.bar(colour, filled, usage_bar_width), reading);
}

std::string stderr_block(const TestResult& result, const Style& style) {
    return labelled_block("stderr", preview_lines(result.stderr_tail, true, style), style);
}

std::string failure_details(const Failure& failure, bool is_shrunk, const Style& style) {
    const TestCase& test = failure.test;
    std::string text = labelled_block("test case", preview_lines(test.settings->description, false, style), style);
    if (is_shrunk) {
        text += file_block("original", failure.files.input, style);
    } else {
        // In an interactive problem the input is the interactor's secret, and not what the submission read.
        text += is_interactive(failure.problem) ? file_block("input", failure.files.input, style)
                                                : content_block("input", *test.input, style, failure.files.input);
        text += comparison_blocks(failure, style) + stderr_block(failure.result, style);
    }
    return text + labelled_block("hint", preview_lines(test.settings->hint, false, style), style);
}

// What the program printed on the test cases that have no answer.
std::string unchecked_outputs(const Problem& problem, const Judgement& judgement, const Style& style) {
    std::string text;
    for (std::size_t i = 0; i < judgement.cases.size(); ++i) {
        const auto& result = judgement.cases[i];
        if (!result || !is_unchecked(problem.cases[i], *result) || !result->whole.output) continue;
        text += fmt::format("  {} has no answer, so check the output yourself:\n",
                            style.paint(Colour::bold, printable_line(problem.cases[i].name)));
        text += content_block("input", *problem.cases[i].input, style);
        text += content_block("stdout", *result->whole.output, style);
        text += stderr_block(*result, style);
    }
    return text;
}

// The standard error of the first few test cases that have any, for an accepted submission.
std::string accepted_stderr(const Problem& problem, const Judgement& judgement, const Style& style) {
    std::string text;
    std::size_t count = 0;
    for (std::size_t i = 0; i < judgement.cases.size(); ++i) {
        const auto& result = judgement.cases[i];
        if (!result || trimmed(result->stderr_tail).empty() || is_unchecked(problem.cases[i], *result)) continue;
        if (++count <= max_stderr_cases)
            text += fmt::format("  on {}:\n{}", printable_line(problem.cases[i].name), stderr_block(*result, style));
    }
    if (count <= max_stderr_cases) return text;
    const std::string more = pluralize(count - max_stderr_cases, "more test case");
    return text + style.paint(Colour::dim, fmt::format("  The program also wrote to stderr on {}.", more)) + "\n";
}

std::string message_summary(const std::string& message) {
    return std::string(trimmed(fit_to_width(printable_line(split(message, '\n').front()), 100)));
}

std::string first_case_lines(const Strings& lines) {
    const std::size_t shown = std::min(lines.size(), max_other_failures);
    std::string text;
    for (std::size_t i = 0; i < shown; ++i) text += "  " + lines[i] + "\n";
    return shown < lines.size() ? text + fmt::format("  and {} more\n", lines.size() - shown) : text;
}

std::string other_failures(const Problem& problem, const Judgement& judgement, const Style& style) {
    Strings lines;
    for (std::size_t i = 0; i < judgement.cases.size(); ++i) {
        const auto& result = judgement.cases[i];
        if (!result || result->verdict == Verdict::AC || i == judgement.deciding_case) continue;
        lines.push_back(fmt::format("{} on {}: {}", style.verdict(result->verdict),
                                    printable_line(problem.cases[i].name), message_summary(result->message)));
    }
    return first_case_lines(lines);
}

bool lacks_own_points(const Problem& problem, const TestCase& test, const TestResult& result) {
    if (result.verdict != Verdict::AC || !has_own_points(problem, test)) return false;
    const double most = max_test_score(problem, test);
    return !std::isinf(most) && result.score < most - score_precision;
}

// The accepted test cases to which the checker gave only a part of their points, with its message for the team.
std::string partly_scored_cases(const Problem& problem, const Judgement& judgement, const Style& style) {
    if (!judgement.score) return {};
    Strings lines;
    for (std::size_t i = 0; i < judgement.cases.size(); ++i) {
        const TestCase& test = problem.cases[i];
        const auto& result = judgement.cases[i];
        if (!result || !lacks_own_points(problem, test, *result)) continue;
        const double most = max_test_score(problem, test);
        const std::string points = fmt::format("{} of {} points", format_score(result->score), format_score(most));
        const std::string message = message_summary(result->team_message);
        lines.push_back(fmt::format("{} on {}{}", style.paint(Colour::yellow, points), printable_line(test.name),
                                    message.empty() ? "" : ": " + message));
    }
    return first_case_lines(lines);
}

std::string score_lines(const Problem& problem, const Judgement& judgement, const Style& style) {
    if (!judgement.score) return {};
    const auto points = [&](std::size_t group) {
        const auto& max_points = problem.groups[group].max_score;
        return format_score(judgement.group_scores[group]) + (max_points ? " of " + format_score(*max_points) : "");
    };
    std::string text = "  " + style.paint(Colour::bold, "score " + points(secret_group)) + "\n";
    std::size_t width = 0;
    for (const TestGroup& group : problem.groups) width = std::max(width, group.name.size());
    for (std::size_t g = secret_group + 1; g < problem.groups.size(); ++g) {
        std::string line = points(g);
        if (g < judgement.group_results.size() && judgement.group_results[g].deciding_case) {
            const GroupResult& result = judgement.group_results[g];
            const std::string& test = problem.cases[*result.deciding_case].name;
            const std::string_view outcome = result.verdict == Verdict::AC ? "partly right" : to_string(result.verdict);
            line = fmt::format("{:<12}  {} on {}", line, outcome, printable_line(test));
        }
        text += fmt::format("    {}  {}\n", fit_to_width(printable_line(problem.groups[g].name), width), line);
    }
    return text;
}

}  // namespace

bool is_unchecked(const TestCase& test, const TestResult& result) {
    return test.answer_kind == AnswerKind::none && result.verdict == Verdict::AC;
}

std::optional<std::size_t> failed_case(const Judgement& judgement) {
    const auto deciding = judgement.deciding_case;
    return deciding && judgement.cases[*deciding]->verdict == judgement.verdict ? deciding : std::nullopt;
}

std::string heading_text(const engine::JudgedSubmission& judged, const Style& style) {
    const std::string& id = judged.prepared.problem.id;
    const std::string rest = fmt::format("{}· {}", id.empty() ? "" : "· " + id + " ", judged.language_name);
    return fmt::format("{} {}\n", style.paint(Colour::bold, printable_line(judged.source.path.string())),
                       style.paint(Colour::dim, printable_line(rest)));
}

std::string usage_bars(const engine::JudgedSubmission& judged, const Style& style) {
    const TestResult peak = peak_usage(judged.judgement.cases);
    const Bytes limit = judged.prepared.problem.limits.memory;
    const Bytes extra_memory = judged.extra_memory();
    const std::string time = describe(peak.cpu) + " of " + describe(judged.time_limit);
    std::string memory = describe(peak.memory) + " of " + describe(limit);
    const char* reason = judged.language.extra_memory == extra_memory ? " for the runtime" : " for the sanitizers";
    if (extra_memory.count > 0) memory += " + " + describe(extra_memory) + reason;
    const double memory_share =
        static_cast<double>(peak.memory.count) / static_cast<double>((limit + extra_memory).count);
    return usage_bar("time", time, to_seconds(peak.cpu) / to_seconds(judged.time_limit), style) +
           usage_bar("memory", memory, memory_share, style);
}

std::string verdict_text(const engine::JudgedSubmission& judged, const Style& style) {
    const Problem& problem = judged.prepared.problem;
    const Judgement& judgement = judged.judgement;
    if (judgement.verdict == Verdict::CE) {
        return fmt::format("  {}: your program does not compile\n{}", style.verdict(Verdict::CE),
                           indented(judgement.message, 4));
    }
    TestResults checked;
    for (std::size_t i = 0; i < judgement.cases.size(); ++i) {
        const auto& result = judgement.cases[i];
        const TestCase& test = problem.cases[i];
        if (result && is_unchecked(test, *result)) continue;
        std::optional<TestResult>& shown = checked.emplace_back(result);
        if (shown && judgement.score && lacks_own_points(problem, test, *shown))
            shown->fraction = shown->score / max_test_score(problem, test);
    }
    const auto passed = std::ranges::count_if(
        checked, [](const auto& r) { return r && r->verdict == Verdict::AC && r->fraction == 1; });
    std::string text =
        fmt::format("  {}  {}\n", style.verdict_row(checked, std::max<std::size_t>(style.width, 40) - 18),
                    style.paint(Colour::dim, fmt::format("{}/{}", passed, checked.size())));
    if (!is_outputs(judged.source)) text += usage_bars(judged, style);
    const auto add_case_line = [&](const std::string& outcome, std::size_t index, const std::string& message) {
        const std::string name = style.paint(Colour::bold, printable_line(problem.cases[index].name));
        text += fmt::format("  {} on {}: {}\n", outcome, name, trimmed(indented(message, 4)));
    };
    if (const auto failed = failed_case(judgement)) {
        add_case_line(style.verdict(judgement.verdict), *failed, judgement.cases[*failed]->message);
    } else if (judgement.partial_case) {
        add_case_line(style.paint(Colour::yellow, "partly right"), *judgement.partial_case, judgement.message);
    } else if (judgement.verdict == Verdict::AC && !has_full_points(problem, judgement)) {
        text += fmt::format("  {}: every output is accepted, but some points are missing\n",
                            style.paint(Colour::yellow, "partly right"));
    } else if (judgement.verdict == Verdict::AC) {
        text += fmt::format("  {}: {} passed{}\n", style.verdict(Verdict::AC), pluralize(checked.size(), "test case"),
                            has_only_samples(problem) ? ", but the judge has only this problem's samples" : "");
    } else {
        text += fmt::format("  {}: {}\n", style.verdict(judgement.verdict), trimmed(indented(judgement.message, 4)));
    }
    return text;
}

std::string details_text(const engine::JudgedSubmission& judged, const FailureFiles& files, bool is_shrunk,
                         const Style& style) {
    const Problem& problem = judged.prepared.problem;
    const Judgement& judgement = judged.judgement;
    if (judgement.verdict == Verdict::CE) return {};
    std::string text;
    if (const auto failed = failed_case(judgement)) {
        const TestResult& result = *judgement.cases[*failed];
        const Failure failure{.problem = problem,
                              .test = problem.cases[*failed],
                              .result = result,
                              .output = result.whole.output.get(),
                              .files = files};
        text += failure_details(failure, is_shrunk, style);
    }
    text += other_failures(problem, judgement, style) + partly_scored_cases(problem, judgement, style) +
            score_lines(problem, judgement, style);
    if (judgement.verdict == Verdict::AC) text += accepted_stderr(problem, judgement, style);
    return text + unchecked_outputs(problem, judgement, style);
}

}  // namespace xorjudge::report
