// The parts of write_package(), one for each writing_*.cpp.
#pragma once

#include "formats/export/package_writer.hpp"

namespace xorjudge::formats {

// With `_` for each character that the format does not allow in a name.
std::string sanitize_name(std::string name);

// "sv" of problem.sv.tex.
std::string statement_language(const Problem& problem);

// Whether legacy's `validator_flags`, which is all that DOMjudge 9.0 reads, can hold them.
bool has_common_checker_arguments(const Problem& problem);

// Whether a legacy package would give this sample's hidden files to solvers, so that it must leave data/sample.
bool is_hidden_sample(const Problem& problem, const TestCase& test);

void write_metadata(const Problem& problem, const JuryJudgements& judgements, ExportedPackage& package);
void write_statement(const Problem& problem, ExportedPackage& package);
void write_attachments(const Problem& problem, ExportedPackage& package);
void write_programs(const Problem& problem, ExportedPackage& package);
void write_jury_solutions(const Problem& problem, const JuryJudgements& judgements, ExportedPackage& package);
void write_data(const Problem& problem, ExportedPackage& package);
void write_legacy_data(const Problem& problem, ExportedPackage& package);

}  // namespace xorjudge::formats
