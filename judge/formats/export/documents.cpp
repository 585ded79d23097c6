// Exports the folders that are copied as they are. statement/export.hpp writes the statements and the editorials.
#include "formats/export/parts.hpp"

namespace xorjudge::formats {

Files read_folder_to_copy(const Problem& problem, const fs::path& folder, ExportedPackage& package) {
    try {
        Files files = PackageDir(problem).files_under(folder);
        for (File& file : files) {
            if (file.name.ends_with(".md") || file.name.ends_with(".tex"))
                file.content = Content::from_string(substitute_constants(file.content.text(), problem.constants));
        }
        return files;
    } catch (const BadInput& error) {
        package.note(folder.string() + "/ is left out: " + error.diagnostics().front().message);
        return {};
    }
}

void write_attachments(const Problem& problem, ExportedPackage& package) {
    Strings unusable_names;
    for (const File& file : read_folder_to_copy(problem, "attachments", package)) {
        if (sanitize_path(file.name) != file.name) {
            unusable_names.push_back("attachments/" + file.name);
            continue;
        }
        // Neither importer takes folders of attachments.
        const std::string name = package.has_legacy_data() ? replace_all(file.name, "/", "-") : file.name;
        package.add("attachments/" + name, file.content);
    }
    package.note_left_out(unusable_names, "the format does not allow such a name");
}

}  // namespace xorjudge::formats
