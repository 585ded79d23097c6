// `judge export`: writes a problem as a zip in the ICPC format, for other judges.
#include <fmt/core.h>
#include "authoring/export/export_package.hpp"
#include "base/output_files.hpp"
#include "cli/context.hpp"
#include "formats/package.hpp"
#include "formats/zip.hpp"

namespace xorjudge::cli {
namespace {

struct ExportOptions {
    std::string problem;
    std::string format;
    std::string out;
    bool kattis = false;
};

// The format allows only lower-case letters and digits in the name of a package.
std::string zip_name_for(const fs::path& package) {
    std::string name =
        lowercase((formats::is_zip(package) ? package.stem() : fs::canonical(package).filename()).string());
    std::erase_if(name, [](char c) { return !is_word_char(c) || c == '_'; });
    return (name.empty() ? "problem" : name) + ".zip";
}

ExitCode export_problem(const CommonOptions& common, const ExportOptions& options) {
    Context context(common);
    const fs::path path = find_problem(options.problem, context.engine.settings);
    fs::path zip = options.out;
    std::error_code missing;
    if (zip.empty() || fs::is_directory(zip, missing)) zip /= zip_name_for(path);
    require_safe_output_path(path, zip, ".zip");
    OutputFile output(zip, {"export", common.force});
    formats::ExportTarget target{.kattis_only = options.kattis};
    if (!options.format.empty())
        target.version = options.format == "legacy" ? formats::IcpcVersion::legacy : formats::IcpcVersion::v2025_09;
    const Problem problem = formats::read_package(path, context.engine.settings.open_options());
    auto [verification, package] =
        authoring::export_package(context.engine, problem, target, result_cache_mode(common));
    for (File& file : package.files) file.name = options.kattis ? (zip.stem() / file.name).string() : file.name;
    output.write([&files = package.files](const fs::path& draft) { formats::write_zip(draft, files); });
    if (!verification.is_ok()) package.note("the problem does not pass `judge verify`");

    std::string text = fmt::format("{}: {} in format {}, {}, time limit {}\n", zip.string(), verification.id,
                                   to_string(package.version),
                                   fs::is_regular_file(zip) ? describe(Bytes{fs::file_size(zip)}) : "a stream",
                                   describe(*verification.time_limit));
    for (const std::string& note : package.notes) text += "  note: " + note + "\n";
    const Json json{{"problem", verification.id},
                    {"format", to_string(package.version)},
                    {"file", zip.string()},
                    {"ok", verification.is_ok()},
                    {"notes", package.notes}};
    context.print(common.json ? dump_json(json) + "\n" : printable(text));
    return verification.is_ok() ? ExitCode::ok : ExitCode::rejected;
}

}  // namespace

Subcommand export_command() {
    const auto options = std::make_shared<ExportOptions>();
    return {
        .name = "export",
        .summary = "Write a problem as a zip for DOMjudge or Kattis",
        .options = {{"PROBLEM", &options->problem, "The problem", {}, true},
                    choice_option("--format", &options->format,
                                  "The version of the ICPC format (default: the one that DOMjudge and Kattis import)",
                                  "VERSION", {"legacy", "2025-09"}),
                    {"-o,--out", &options->out, "The zip to write (default: named after the problem, in this folder)",
                     "FILE"},
                    {"--kattis", &options->kattis, "Write for Kattis only, with the files in a folder inside the zip"}},
        .run = [options](const CommonOptions& common) { return export_problem(common, *options); },
        .common_options = with_judging_options | with_overrides | without_named_files | with_force};
}

}  // namespace xorjudge::cli
