// Exports the folders that are copied as they are: the attachments, the editorial, and the statement's other files.
#include "formats/export/parts.hpp"

namespace xorjudge::formats {

void copy_folder(const Problem& problem, const fs::path& from, const std::string& to, ExportedPackage& package) {
    try {
        for (File file : PackageDir(problem).files_under(from)) {
            const std::string extension = fs::path(file.name).extension();
            // A statement in another language would need a title in that language.
            const bool is_statement = std::ranges::count(problem.statements, from / file.name, &Document::file) > 0;
            if (is_statement || file.name.starts_with("hints.") ||
                !std::ranges::all_of(split(file.name, '/'), is_valid_name))
                continue;
            if (extension == ".md" || extension == ".tex")
                file.content = Content::from_string(substitute_constants(file.content.text(), problem.constants));
            // Neither importer takes folders of attachments.
            if (to == "attachments" && package.has_legacy_data()) file.name = replace_all(file.name, "/", "-");
            package.add(to + "/" + file.name, file.content);
        }
    } catch (const BadInput& error) {
        package.note(from.string() + "/ is left out: " + error.diagnostics().front().message);
    }
}

std::string statement_language(const Problem& problem) {
    const std::string language = problem.statements.empty() ? "" : problem.statements.front().language;
    return is_valid_name(language) ? language : "en";
}

void write_documents(const Problem& problem, ExportedPackage& package) {
    copy_folder(problem, "attachments", "attachments", package);
    if (is_icpc_2025(problem) && !package.has_legacy_data()) copy_folder(problem, "solution", "solution", package);
}

}  // namespace xorjudge::formats
