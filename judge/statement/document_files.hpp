// Finds the files that a statement or an editorial names, and decides whether it may show them. Contestants read the
// result, so a statement must not bring in a secret test case, a solution or a file of the host.
//
// A document may use what is in its own folder, the public files of the samples, the attachments, and pictures and
// LaTeX files that lie in the package's root outside of every package. A link counts as the file that it leads to. An
// editorial may also use the jury solutions and the package's other pictures.
#pragma once

#include "problem/package_dir.hpp"

namespace xorjudge::statement {

enum class DocumentRole { statement, editorial };

struct FoundFile {
    std::optional<fs::path> path;  // absent if it is missing or may not be shown
    std::string complaint;         // for the setter; a file that was found may have one too
    Severity severity = Severity::warning;
};

// The files around one document. The problem and the document must outlive it, and one thread uses it.
class DocumentFiles {
public:
    DocumentFiles(const Problem& problem, const Document& document, DocumentRole role)
        : problem_(problem), document_(document), role_(role), dir_(problem) {}

    // Tries `name` with each extension, in the document's folder and then in `folders` under it. `what` is the word
    // for the file in a complaint.
    FoundFile find(const char* what, const std::string& name, const Strings& folders, const Strings& extensions) const;

    const Problem& problem() const { return problem_; }
    const Document& document() const { return document_; }
    DocumentRole role() const { return role_; }
    const PackageDir& dir() const { return dir_; }

private:
    bool may_show(const fs::path& real) const;
    bool is_public(const fs::path& real) const;
    bool is_jury_solution(const fs::path& real) const;
    bool is_editorial(const fs::path& real) const;
    bool belongs_to_secret_test(const fs::path& real) const;

    const Problem& problem_;
    const Document& document_;
    DocumentRole role_;
    PackageDir dir_;
};

// The media type of a picture that browsers show, by its extension. Empty for any other file.
std::string picture_type(const fs::path& file);

}  // namespace xorjudge::statement
