// Prints the result of an audit as terminal text and as JSON.

#include <fmt/core.h>

#include "authoring/audit/audit.hpp"
#include "authoring/audit/optimized_source.hpp"
#include "report/judgement_json.hpp"
#include "report/test_case_text.hpp"

namespace xorjudge::authoring {
namespace {

using report::Colour, report::labelled_block, report::preview_lines, report::Style;

std::string counterexample_text(const std::optional<stress::Counterexample>& found, const Style& style) {
    if (!found) return {};
    const std::string verdict = fmt::format("{}: {}", to_string(found->result.verdict), found->result.message);
    return labelled_block("input", preview_lines(found->test.input->head(kib(4)), false, style), style) +
           labelled_block("gets", preview_lines(verdict, false, style, 2), style);
}

std::string survivor_text(const SurvivingMutant& survivor, const Style& style) {
    const std::string file = survivor.position.file.filename();
    const std::string location = printable_line(fmt::format("{}:{}", file, survivor.position.line));
    std::string text = fmt::format("  {}: {}", style.paint(Colour::bold, location), printable_line(survivor.change));
    const bool is_in_header = !survivor.solution.ends_with(file);
    if (is_in_header) text += style.paint(Colour::dim, printable_line(" · for " + survivor.solution));
    text += "\n" + labelled_block("code", preview_lines(survivor.code, false, style), style);
    return text + counterexample_text(survivor.counterexample, style);
}

// Such as "120 new inputs", or "30 to 120 new inputs" if some mutants got further than others.
std::string inputs_passed_text(const AuditResult& audit) {
    std::size_t fewest = SIZE_MAX;
    std::size_t most = 0;
    for (const SurvivingMutant& survivor : audit.survivors) {
        if (survivor.counterexample) continue;
        fewest = std::min(fewest, survivor.inputs_tried);
        most = std::max(most, survivor.inputs_tried);
    }
    return (fewest < most ? fmt::format("{} to ", fewest) : "") + pluralize(most, "new input");
}

std::string survivors_text(const AuditResult& audit, const Style& style) {
    std::string unproven;
    std::string proven;
    for (const SurvivingMutant& survivor : audit.survivors) {
        std::string& list = survivor.counterexample ? proven : unproven;
        list += survivor_text(survivor, style);
    }
    std::string text;
    if (!unproven.empty())
        text += style.paint(Colour::yellow, "No counterexample found") + ": these mutants pass every test case and " +
                inputs_passed_text(audit) + "\n" + unproven;
    if (!proven.empty())
        text += style.paint(Colour::red, "Missed bugs") +
                ": these mutants pass every test case, but fail on a valid input\n" + proven;
    return text;
}

std::string wrong_solutions_text(const AuditResult& audit, const Style& style) {
    if (audit.wrong_solutions.empty()) return {};
    std::string text = style.paint(Colour::red, "Wrong solutions that pass") + ": no test case catches these\n";
    for (const auto& [solution, counterexample] : audit.wrong_solutions) {
        text += "  " + style.paint(Colour::bold, printable_line(solution));
        text += counterexample ? "\n" + counterexample_text(counterexample, style) : ": no counterexample was found\n";
    }
    return text;
}

std::string fast_brute_force_text(const AuditResult& audit, const Style& style) {
    if (audit.slow.too_fast.empty()) return {};
    const std::string sets = host_instruction_sets();
    std::string text = fmt::format("{}: with O3{}, these need less than {} times the time limit of {}\n",
                                   style.paint(Colour::red, "Slow solutions that are too fast"),
                                   sets.empty() ? "" : " and " + sets, brute_force_margin, describe(audit.time_limit));
    for (const FastBruteForce& found : audit.slow.too_fast) {
        std::string what = found.is_narrowed ? "with 32-bit integers, it " : "it ";
        what += found.passes ? "passes" : "nearly passes";
        if (!found.subtask.empty()) what += " " + found.subtask;
        what += fmt::format(", and takes {} on {}", describe(found.time), found.slowest_test);
        text +=
            fmt::format("  {}: {}\n", style.paint(Colour::bold, printable_line(found.solution)), printable_line(what));
    }
    return text;
}

std::string status_words(AuditStatus status) {
    switch (status) {
        case AuditStatus::weak_tests: return "weak tests";
        case AuditStatus::thin_margin: return "thin margin";
        case AuditStatus::not_searched: return "not searched";
        case AuditStatus::out_of_time: return "out of time";
        case AuditStatus::ok: return "ok";
    }
    return {};
}

std::string audit_summary_text(const AuditResult& audit, const Style& style) {
    const AuditStatus status = audit.status();
    Colour colour = Colour::yellow;
    if (status == AuditStatus::ok) colour = Colour::green;
    if (status == AuditStatus::weak_tests) colour = Colour::red;
    const std::size_t missed = audit.missed_bugs();
    std::string text = fmt::format("{}: {}, {} killed, {} with no counterexample, {}",
                                   style.paint(colour, status_words(status)), pluralize(audit.mutants, "mutant"),
                                   audit.killed(), audit.survivors.size() - missed, pluralize(missed, "missed bug"));
    if (!audit.wrong_solutions.empty())
        text += ", " + pluralize(audit.wrong_solutions.size(), "passing wrong solution");
    if (!audit.slow.solutions.empty()) {
        std::set<std::string> too_fast;
        for (const FastBruteForce& found : audit.slow.too_fast) too_fast.insert(found.solution);
        text += fmt::format(", {} of {} too fast", too_fast.size(),
                            pluralize(audit.slow.solutions.size(), "slow solution"));
    }
    return text + "\n";
}

std::string next_steps_text(const AuditResult& audit) {
    std::string text;
    if (audit.search.extent == SearchExtent::out_of_time)
        text += "The search ran out of time before it had tried enough inputs. Use --seconds N to search for longer.\n";
    if (audit.tried_mutations < audit.possible_mutations)
        text += fmt::format("Only {} of {} possible changes were tried. Use --mutants N to try more.\n",
                            audit.tried_mutations, audit.possible_mutations);
    for (const fs::path& added : audit.added_test_cases) text += "Added " + printable_line(added.string()) + "\n";
    if (!audit.counterexamples().empty() && audit.added_test_cases.empty())
        text += "Use --fix to add these inputs as test cases.\n";
    if (!audit.slow.too_fast.empty())
        text += "To stop the slow solutions, add harder test cases or raise the bounds.\n";
    return text;
}

Json with_counterexample(Json object, const std::optional<stress::Counterexample>& found) {
    object["witness"] = found ? Json(found->test.input->text()) : Json();
    object["verdict"] = found ? Json(to_string(found->result.verdict)) : Json();
    object["like"] = found ? Json(found->test.settings_from) : Json();
    return object;
}

}  // namespace

std::string audit_text(const AuditResult& audit, const Problem& problem, const Style& style) {
    std::string text = style.paint(Colour::bold, printable_line(problem.id));
    if (!audit.solutions.empty()) text += style.paint(Colour::dim, printable_line(" · " + join(audit.solutions, ", ")));
    text += "\n" + survivors_text(audit, style);
    text += wrong_solutions_text(audit, style);
    text += fast_brute_force_text(audit, style);
    text += style.diagnostics(audit.warnings);
    return text + audit_summary_text(audit, style) + next_steps_text(audit);
}

std::string audit_json(const AuditResult& audit, const Problem& problem) {
    Json survivors = Json::array();
    for (const SurvivingMutant& survivor : audit.survivors) {
        const Json mutant{{"file", survivor.position.file.string()},
                          {"line", survivor.position.line},
                          {"change", survivor.change},
                          {"solution", survivor.solution},
                          {"code", survivor.code},
                          {"inputs", survivor.inputs_tried}};
        survivors.push_back(with_counterexample(mutant, survivor.counterexample));
    }
    Json wrong_solutions = Json::array();
    for (const auto& [solution, counterexample] : audit.wrong_solutions)
        wrong_solutions.push_back(with_counterexample({{"solution", solution}}, counterexample));
    Json too_fast = Json::array();
    for (const FastBruteForce& found : audit.slow.too_fast) {
        too_fast.push_back({{"solution", found.solution},
                            {"subtask", found.subtask.empty() ? Json() : Json(found.subtask)},
                            {"narrowed", found.is_narrowed},
                            {"case", found.slowest_test},
                            {"cpu_ms", std::chrono::duration_cast<std::chrono::milliseconds>(found.time).count()},
                            {"passes", found.passes}});
    }
    const Json document{{"problem", problem.id},
                        {"status", replace_all(status_words(audit.status()), " ", "_")},
                        {"out_of_time", audit.search.extent == SearchExtent::out_of_time},
                        {"mutants", audit.mutants},
                        {"killed", audit.killed()},
                        {"survivors", survivors},
                        {"wrong_solutions", wrong_solutions},
                        {"slow_solutions", audit.slow.solutions},
                        {"too_fast", too_fast},
                        {"inputs", audit.search.inputs_tried},
                        {"added", Strings(audit.added_test_cases.begin(), audit.added_test_cases.end())},
                        {"diagnostics", report::diagnostics_json(audit.warnings)}};
    return dump_json(document) + "\n";
}

}  // namespace xorjudge::authoring
