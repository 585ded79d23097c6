#include <fmt/core.h>
#include "base/output_files.hpp"
#include "cli/context.hpp"
#include "authoring/export/export_package.hpp"
#include "formats/zip.hpp"
#include "report/json_value.hpp"
#include "report/portable_statement.hpp"

namespace xorjudge {
namespace {

struct ExportOptions {
    std::string problem;
    std::string format;
    std::string out;
    bool kattis = false;
};

// The format allows a package's name only lower-case letters and digits.
std::string zip_name_for(const fs::path& package) {
    std::string name = lowercase((is_zip(package) ? package.stem() : fs::canonical(package).filename()).string());
    std::erase_if(name, [](char c) { return !is_word(c) || c == '_'; });
    return (name.empty() ? "problem" : name) + ".zip";
}

Exit export_problem(const CommonOptions& common, const ExportOptions& options) {
    Context context(common);
    const fs::path path = find_problem(options.problem, context.engine.settings);
    std::error_code missing;
    const fs::path zip = options.out.empty() || fs::is_directory(options.out, missing)
                             ? options.out / fs::path(zip_name_for(path))
                             : fs::path(options.out);
    refuse_to_overwrite(path, zip, ".zip");
    OutputFile output(zip, {"export", common.force});
    ExportTarget target{.kattis_only = options.kattis};
    if (!options.format.empty()) target.format = options.format == "legacy" ? Format::icpc_legacy : Format::icpc_2025;
    auto [review, package] = export_package(context.engine, path, target, result_cache_for(common));
    if (package.page) package.add("problem.html", portable_statement(package.title, *package.page));
    for (File& file : package.files) file.name = options.kattis ? (zip.stem() / file.name).string() : file.name;
    output.write([&files = package.files](const fs::path& draft) { write_zip(draft, files); });
    if (!review.is_ok()) package.notes.emplace_back("the problem does not pass `judge verify`");

    std::string text = fmt::format(
        "{}: {} in format {}, {}, time limit {}\n", zip.string(), review.id, name_of(package.format),
        fs::is_regular_file(zip) ? describe(Bytes{fs::file_size(zip)}) : "a stream", describe(*review.time_limit));
    for (const std::string& note : package.notes) text += "  note: " + note + "\n";
    context.print(common.json ? dumped({{"problem", review.id},
                                        {"format", name_of(package.format)},
                                        {"file", zip.string()},
                                        {"ok", review.is_ok()},
                                        {"notes", package.notes}}) +
                                    "\n"
                              : printable(text));
    return review.is_ok() ? Exit::ok : Exit::rejected;
}

}  // namespace

Subcommand export_command() {
    const auto options = std::make_shared<ExportOptions>();
    return writing_files(
        {"export",
         "Setting",
         "Write a problem as a self-contained zip, for DOMjudge or Kattis",
         {{"PROBLEM", &options->problem, "The problem", {}, true},
          {"--format",
           &options->format,
           "The version of the ICPC format (default: the one that DOMjudge and Kattis import)",
           "VERSION",
           false,
           {"legacy", "2025-09"}},
          {"-o,--out", &options->out, "The zip (default: named after the problem, in this folder)", "FILE"},
          {"--kattis", &options->kattis, "Write for Kattis alone, with the files in a folder inside the zip"}},
         [options](const CommonOptions& common) { return export_problem(common, *options); }});
}

}  // namespace xorjudge
