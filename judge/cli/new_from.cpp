// The package is an export to version 2025-09, written to a folder.
#include "cli/new_from.hpp"

#include <optional>
#include <utility>

#include "authoring/export/export_package.hpp"
#include "cli/context.hpp"
#include "formats/package.hpp"
#include "formats/plain/reader.hpp"
#include "statement/statement.hpp"

namespace xorjudge::cli {
namespace {

// Removes it from the problem, which can then be verified. See OpenOptions::keeps_unknown_checker.
std::optional<Source> take_unknown_checker(Problem& problem) {
    const bool is_unknown =
        problem.format_name == formats::plain_format_name && std::holds_alternative<IcpcProtocol>(problem.protocol);
    return is_unknown ? std::exchange(problem.checker, std::nullopt) : std::nullopt;
}

// Until it follows the protocol, it gives JE, and so no wrong verdict.
void add_unknown_checker(const Source& checker, formats::ExportedPackage& package) {
    for (const File& file : checker.files) package.add("output_validator/" + file.name, file.content);
    package.note("output_validator/" + checker.path.filename().string() +
                 " is copied as it is, and you must adapt it: a checker gets the input file and the answer file as its "
                 "first two arguments, reads the output from standard input, and exits with 42 to accept or 43 to "
                 "reject");
}

}  // namespace

Strings draft_package_from(const std::string& source, const NewPackageName& name, const CommonOptions& common,
                           OutputFolder& output) {
    Context context(common);
    OpenOptions options = context.engine.settings.open_options();
    options.keeps_unknown_checker = true;
    Problem problem = formats::read_package(find_problem(source, context.engine.settings), options);
    const std::optional<Source> unknown_checker = take_unknown_checker(problem);
    problem.title = statement::find_title(context.engine, problem).value_or(name.title);
    problem.credits.uuid = name.uuid;
    const formats::ExportTarget target{.version = formats::IcpcVersion::v2025_09};
    formats::ExportedPackage package =
        authoring::export_package(context.engine, problem, target, result_cache_mode(common)).package;
    if (unknown_checker) add_unknown_checker(*unknown_checker, package);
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
