// The package is an export to version 2025-09, written to a folder.
#include "cli/new_from.hpp"

#include "authoring/export/export_package.hpp"
#include "cli/context.hpp"

namespace xorjudge::cli {

Strings draft_package_from(const std::string& source, const NewPackageName& name, const CommonOptions& common,
                           OutputFolder& output) {
    Context context(common);
    Problem problem = open_problem(source, context.engine.settings);
    if (problem.title == problem.id) problem.title = name.title;
    problem.credits.uuid = name.uuid;
    const formats::ExportTarget target{.version = formats::IcpcVersion::v2025_09};
    formats::ExportedPackage package =
        authoring::export_package(context.engine, problem, target, result_cache_mode(common)).package;
    if (problem.jury_solutions.empty()) package.note("there is no solution; add one to submissions/accepted/");
    Strings names;
    for (const File& file : package.files) {
        const bool is_script = file.name.ends_with("/build") || file.name.ends_with("/run");
        output.add(file.name, file.content, is_script ? 0777 : 0666);
        names.push_back(file.name);
    }
    context.progress.clear();
    for (const std::string& note : package.notes) print_stderr("note: " + note);
    return names;
}

}  // namespace xorjudge::cli
