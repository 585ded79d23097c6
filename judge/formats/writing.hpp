// Writes a problem as a package in the ICPC format, legacy or 2025-09. What the version cannot express is refused with
// a UsageError if it could change a verdict or a score, and otherwise left out with a note.
#pragma once

#include "problem/problem.hpp"

namespace xorjudge {

struct WrittenPackage {
    Format format = Format::icpc_2025;
    Files files;
    Words notes;

    bool is_legacy() const { return format == Format::icpc_legacy; }
    void add(const std::string& name, std::string text) { files.push_back({name, Content::of(std::move(text))}); }
    [[noreturn]] void refuse(const std::string& what) const;
};

// Quickly, from what reading the package tells.
void require_expressible(const Problem& problem, Format format);

// Its cases must be complete, its time limit set and its programs free of outside headers. `judgements` are those of
// its examples.
WrittenPackage write_package(const Problem& problem, const std::vector<std::optional<Judgement>>& judgements,
                             Format format);

// With `_` for each character that the format does not allow in a name.
std::string allowed_name(std::string name);

// The parts of that.
void write_data(const Problem& problem, WrittenPackage& package);
void write_programs(const Problem& problem, WrittenPackage& package);
void write_examples(const Problem& problem, const std::vector<std::optional<Judgement>>& judgements,
                    WrittenPackage& package);

// In the legacy version a checker that scores must do so on every case, and is not told the case's worth. Then it gets
// a script around it, and that worth as its first argument.
bool needs_scoring_script(const Problem& problem, Format format);

// Whether legacy's `validator_flags`, which is all that DOMjudge reads, can hold them.
bool has_common_checker_arguments(const Problem& problem);

}  // namespace xorjudge
