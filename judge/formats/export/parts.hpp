// The parts of write_package(), one for each writing_*.cpp.
#pragma once

#include "formats/export/package_writer.hpp"

namespace xorjudge {

// With `_` for each character that the format does not allow in a name.
std::string allowed_name(std::string name);

// "sv" of problem.sv.tex.
std::string statement_language(const Problem& problem);

// Whether legacy's `validator_flags`, which is all that DOMjudge 9.0 reads, can hold them.
bool has_common_checker_arguments(const Problem& problem);

// Whether a legacy package would give this sample's hidden files to solvers, so that it must leave data/sample.
bool is_hidden_sample(const Problem& problem, const Case& test);

void write_metadata(const Problem& problem, const ExampleJudgements& judgements, WrittenPackage& package);
void write_statement(const Problem& problem, WrittenPackage& package);
void write_attachments(const Problem& problem, WrittenPackage& package);
void write_programs(const Problem& problem, WrittenPackage& package);
void write_examples(const Problem& problem, const ExampleJudgements& judgements, WrittenPackage& package);
void write_data(const Problem& problem, WrittenPackage& package);
void write_legacy_data(const Problem& problem, WrittenPackage& package);

}  // namespace xorjudge
