// Writes a problem as a package in the ICPC format. What the package cannot express is refused with a UsageError if it
// could change a verdict or a score, and otherwise left out with a note.
//
// DOMjudge and Kattis's problemtools both read the legacy version, and neither reads 2025-09. Legacy has no multi-pass
// problems, so those are written as 2023-07-draft, whose data/ both tools read as they read a legacy one.
#pragma once

#include "formats/format.hpp"
#include "problem/problem.hpp"

namespace xorjudge::formats {

// What the user asks for.
struct ExportTarget {
    std::optional<Format> format;  // absent: the version that the importers read
    bool kattis_only = false;
};

struct ExportedPackage {
    Format format = Format::icpc_2025;
    bool is_for_domjudge = false;
    bool requires_domjudge = false;  // then what DOMjudge would judge wrongly is refused, and not only noted
    std::string title;
    Files files;
    Strings notes;
    // The whole statement as Markdown with its figures inside, where DOMjudge needs a web page made from it.
    std::optional<std::string> statement_markdown;

    bool is_legacy() const { return format == Format::icpc_legacy; }
    bool has_legacy_data() const { return format != Format::icpc_2025; }
    void add(const std::string& name, std::string text) {
        files.push_back({name, Content::from_string(std::move(text))});
    }
    [[noreturn]] void throw_inexpressible(const std::string& what) const;
};

// The judgement of each of the problem's examples.
using JuryJudgements = std::vector<std::optional<Judgement>>;

// Quickly, from what reading the package tells.
void require_expressible(const Problem& problem, const ExportTarget& target);

// Its cases must be complete, its time limit set and its programs free of outside headers. `checker_gives_scores` must
// be set if the checker can give a score.
ExportedPackage write_package(Problem problem, const JuryJudgements& judgements, const ExportTarget& target);

}  // namespace xorjudge::formats
