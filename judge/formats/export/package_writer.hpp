// Writes a problem as a package in the ICPC format. If the package cannot express something that could change a verdict
// or a score, the export is refused with a UsageError. Anything else that it cannot express is left out, with a note.
//
// DOMjudge and Kattis's problemtools both read the legacy version, and neither reads 2025-09. Legacy has no multi-pass
// problems, so those are written as 2023-07-draft, whose data/ both tools read as they read a legacy one.
#pragma once

#include "base/yaml_output.hpp"
#include "formats/icpc/version.hpp"

namespace xorjudge::formats {

// What the user asks for.
struct ExportTarget {
    std::optional<IcpcVersion> version;  // absent: the version that the importers read
    bool kattis_only = false;
};

// The files of an exported package, in memory, and the notes for the user.
struct ExportedPackage {
    IcpcVersion version = IcpcVersion::v2025_09;
    bool is_for_domjudge = false;
    bool requires_domjudge = false;  // what DOMjudge would judge wrongly is refused, and not only noted
    std::string title;
    std::vector<std::pair<std::string, std::string>> titles;  // the language and the title of each statement
    Files files;
    Strings notes;

    bool is_legacy() const { return version == IcpcVersion::legacy; }
    bool has_legacy_data() const { return version != IcpcVersion::v2025_09; }
    void add(const std::string& name, const Content& content) { files.push_back({name, content}); }
    void add_text(const std::string& name, std::string text) { add(name, Content::from_string(std::move(text))); }
    // Adds data/PATH followed by `suffix`. In `path`, `_` replaces each character that the format does not allow,
    // because a reader would ignore a test case with such a name.
    void add_data(const std::string& path, const std::string& suffix, const Content& content);
    // The same for a settings file. An empty one is not written.
    void add_data(const std::string& path, const std::string& suffix, const YamlMap& yaml);
    void note(std::string text) { notes.push_back(std::move(text)); }
    // One note for all of the problem's files that are left out for this reason, if there are any.
    void note_left_out(const Strings& paths, const std::string& reason);
    // Throws a UsageError which says that this version cannot express `what`.
    [[noreturn]] void refuse(const std::string& what) const;
};

// The judgement of each of the problem's jury solutions.
using JuryJudgements = std::vector<std::optional<Judgement>>;

// Makes the checks that need no judging, so that a refusal comes quickly.
void require_expressible(Problem problem, const ExportTarget& target);

// Adds the statements, their titles and the editorials. Converting them needs the sandbox, so the caller supplies this:
// see statement/export.hpp.
using StatementWriter = std::function<void(const Problem&, ExportedPackage&)>;

// The test data must be generated, the time limit must be set, and the programs must need no outside headers.
// `checker_gives_scores` must be set if the checker can give a score.
ExportedPackage write_package(Problem problem, const JuryJudgements& judgements, const ExportTarget& target,
                              const StatementWriter& write_statement = {});

}  // namespace xorjudge::formats
