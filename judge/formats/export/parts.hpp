// The parts of write_package(), which the other files of this folder implement, and the helpers that they share.
#pragma once

#include "formats/export/package_writer.hpp"
#include "problem/package_dir.hpp"

namespace xorjudge::formats {

// Puts `_` in place of each character that the format does not allow in a name.
std::string sanitize_name(std::string name);
// The same for each name in a path.
std::string sanitize_path(const std::string& path);

inline bool has_testlib_programs(const Problem& problem) {
    return std::holds_alternative<TestlibProtocol>(problem.protocol);
}

// The language code in the name of the statement: "sv" for problem.sv.tex.
std::string statement_language(const Problem& problem);

// Whether all test cases have the same checker arguments. Then legacy's `validator_flags` can hold them, which is the
// only place where DOMjudge 9.0 reads them.
bool has_common_checker_arguments(const Problem& problem);

// Whether a legacy package would give this sample's hidden files to contestants. Then the sample must leave
// data/sample.
bool is_hidden_sample(const Problem& problem, const TestCase& test);

void write_metadata(const Problem& problem, const JuryJudgements& judgements, ExportedPackage& package);
void write_statement(const Problem& problem, ExportedPackage& package);
void write_programs(const Problem& problem, ExportedPackage& package);
void write_jury_solutions(const Problem& problem, const JuryJudgements& judgements, ExportedPackage& package);
void write_data(const Problem& problem, ExportedPackage& package);
void write_legacy_data(const Problem& problem, ExportedPackage& package);

}  // namespace xorjudge::formats
