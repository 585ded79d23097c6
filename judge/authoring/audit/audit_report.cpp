#include "authoring/audit/audit_report.hpp"
#include <fmt/core.h>
#include "report/text_blocks.hpp"
#include "report/json_value.hpp"

namespace xorjudge {
namespace {

std::string survivor_text(const Survivor& survivor, const Style& style) {
    const std::string place = fmt::format("{}:{}", survivor.position.file.filename().string(), survivor.position.line);
    const bool is_in_header = !survivor.solution.ends_with(survivor.position.file.filename().string());
    std::string text =
        fmt::format("  {}: {}{}\n", style.paint(Colour::bold, printable_line(place)), printable_line(survivor.change),
                    is_in_header ? style.paint(Colour::dim, printable_line(" · for " + survivor.solution)) : "");
    text += labelled("code", short_lines(survivor.code, false, style), style);
    if (!survivor.witness) return text;
    const auto& [test, result] = std::tie(survivor.witness->test, survivor.witness->result);
    return text + labelled("witness", short_lines(test.input->head(kib(4)), false, style), style) +
           labelled("gets",
                    short_lines(fmt::format("{}: {}", name_of(result.verdict), result.message), false, style, 2),
                    style);
}

}  // namespace

std::string audit_text(const AuditResult& audit, const Problem& problem, const Style& style) {
    std::string text = style.paint(Colour::bold, printable_line(problem.id)) +
                       style.paint(Colour::dim, printable_line(" · " + join(audit.solutions, ", "))) + "\n";
    const std::size_t holes = audit.holes();
    for (const bool is_hole : {false, true}) {
        if ((is_hole ? holes : audit.survivors.size() - holes) == 0) continue;
        text += is_hole ? style.paint(Colour::red, "Holes") + ": these pass every case, and fail on valid input\n"
                        : style.paint(Colour::yellow, "Perhaps equivalent") +
                              fmt::format(": these pass every case, and {}\n", counted(audit.inputs, "new input"));
        for (const Survivor& survivor : audit.survivors) {
            if (survivor.witness.has_value() == is_hole) text += survivor_text(survivor, style);
        }
    }
    text += style.diagnostics(audit.warnings);
    text += fmt::format("{}: {}, {} killed, {} perhaps equivalent, {}\n",
                        holes > 0 ? style.paint(Colour::red, "weak") : style.paint(Colour::green, "ok"),
                        counted(audit.mutants, "mutant"), audit.killed, audit.survivors.size() - holes,
                        counted(holes, "hole"));
    if (audit.tried < audit.possible)
        text +=
            fmt::format("{} of {} possible changes were tried; --mutants N tries more.\n", audit.tried, audit.possible);
    for (const fs::path& added : audit.added) text += "Added " + printable_line(added.string()) + "\n";
    if (holes > 0 && audit.added.empty()) text += "--fix adds the witnesses as cases.\n";
    return text;
}

std::string audit_json(const AuditResult& audit, const Problem& problem) {
    Json survivors = Json::array();
    for (const auto& [solution, position, change, code, witness] : audit.survivors) {
        survivors.push_back({{"file", position.file.string()},
                             {"line", position.line},
                             {"change", change},
                             {"witness", witness ? Json(witness->test.input->text()) : Json()},
                             {"verdict", witness ? Json(name_of(witness->result.verdict)) : Json()},
                             {"like", witness ? Json(witness->test.like) : Json()},
                             {"solution", solution},
                             {"code", code}});
    }
    return dumped({{"problem", problem.id},
                   {"mutants", audit.mutants},
                   {"killed", audit.killed},
                   {"survivors", survivors},
                   {"inputs", audit.inputs},
                   {"added", Words(audit.added.begin(), audit.added.end())},
                   {"diagnostics", diagnostics_json(audit.warnings)}}) +
           "\n";
}

}  // namespace xorjudge
