#include "authoring/audit/audit_report.hpp"
#include <fmt/core.h>
#include "report/json_value.hpp"
#include "report/text_blocks.hpp"

namespace xorjudge::authoring {
namespace {

std::string survivor_text(const SurvivingMutant& survivor, const report::Style& style) {
    const std::string location =
        fmt::format("{}:{}", survivor.position.file.filename().string(), survivor.position.line);
    const bool is_in_header = !survivor.solution.ends_with(survivor.position.file.filename().string());
    std::string text = fmt::format(
        "  {}: {}{}\n", style.paint(report::Colour::bold, printable_line(location)), printable_line(survivor.change),
        is_in_header ? style.paint(report::Colour::dim, printable_line(" · for " + survivor.solution)) : "");
    text += report::labelled_block("code", report::preview_lines(survivor.code, false, style), style);
    if (!survivor.counterexample) return text;
    const auto& [test, result] = std::tie(survivor.counterexample->test, survivor.counterexample->result);
    return text +
           report::labelled_block("witness", report::preview_lines(test.input->head(kib(4)), false, style), style) +
           report::labelled_block(
               "gets",
               report::preview_lines(fmt::format("{}: {}", to_string(result.verdict), result.message), false, style, 2),
               style);
}

}  // namespace

std::string audit_text(const AuditResult& audit, const Problem& problem, const report::Style& style) {
    std::string text = style.paint(report::Colour::bold, printable_line(problem.id)) +
                       style.paint(report::Colour::dim, printable_line(" · " + join(audit.solutions, ", "))) + "\n";
    const std::size_t missed_bugs = audit.missed_bugs();
    for (const bool is_missed_bug : {false, true}) {
        if ((is_missed_bug ? missed_bugs : audit.survivors.size() - missed_bugs) == 0) continue;
        text += is_missed_bug
                    ? style.paint(report::Colour::red, "Holes") + ": these pass every case, and fail on valid input\n"
                    : style.paint(report::Colour::yellow, "Perhaps equivalent") +
                          fmt::format(": these pass every case, and {}\n", pluralize(audit.inputs_tried, "new input"));
        for (const SurvivingMutant& survivor : audit.survivors) {
            if (survivor.counterexample.has_value() == is_missed_bug) text += survivor_text(survivor, style);
        }
    }
    text += style.diagnostics(audit.warnings);
    text += fmt::format(
        "{}: {}, {} killed, {} perhaps equivalent, {}\n",
        missed_bugs > 0 ? style.paint(report::Colour::red, "weak") : style.paint(report::Colour::green, "ok"),
        pluralize(audit.mutants, "mutant"), audit.killed, audit.survivors.size() - missed_bugs,
        pluralize(missed_bugs, "hole"));
    if (audit.tried_mutations < audit.possible_mutations)
        text += fmt::format("{} of {} possible changes were tried; --mutants N tries more.\n", audit.tried_mutations,
                            audit.possible_mutations);
    for (const fs::path& added : audit.added_test_cases) text += "Added " + printable_line(added.string()) + "\n";
    if (missed_bugs > 0 && audit.added_test_cases.empty()) text += "--fix adds the witnesses as cases.\n";
    return text;
}

std::string audit_json(const AuditResult& audit, const Problem& problem) {
    Json survivors = Json::array();
    for (const auto& [solution, position, change, code, counterexample] : audit.survivors) {
        survivors.push_back({{"file", position.file.string()},
                             {"line", position.line},
                             {"change", change},
                             {"witness", counterexample ? Json(counterexample->test.input->text()) : Json()},
                             {"verdict", counterexample ? Json(to_string(counterexample->result.verdict)) : Json()},
                             {"like", counterexample ? Json(counterexample->test.settings_from) : Json()},
                             {"solution", solution},
                             {"code", code}});
    }
    return dump_json({{"problem", problem.id},
                      {"mutants", audit.mutants},
                      {"killed", audit.killed},
                      {"survivors", survivors},
                      {"inputs", audit.inputs_tried},
                      {"added", Strings(audit.added_test_cases.begin(), audit.added_test_cases.end())},
                      {"diagnostics", report::diagnostics_json(audit.warnings)}}) +
           "\n";
}

}  // namespace xorjudge::authoring
