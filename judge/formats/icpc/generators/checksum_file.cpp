#include "formats/icpc/generators/checksum_file.hpp"

#include <fmt/core.h>

#include "base/output_files.hpp"
#include "problem/package_dir.hpp"

namespace xorjudge::formats {
namespace {
constexpr const char* checksum_file_name = "generators/hashes.yaml";
constexpr int checksum_file_version = 1;

std::string checksum_file_text(const Checksums& checksums) {
    std::string text = fmt::format(
        "# The BLAKE2b-256 of each generated file. Written by `judge generate --lock`.\nversion: {}\nfiles:\n",
        checksum_file_version);
    for (const auto& [file, digest] : checksums) text += fmt::format("  {}: {}\n", file, digest);
    return text;
}

// The lock travels through version control, so it is known as the judge's by its form, and not by a list beside it.
OverwritePolicy checksum_file_writer(const Problem& problem, bool force) {
    PackageDir(problem.folder).has_file(checksum_file_name);  // throws if it is a link that leads out of the package
    bool is_unedited = false;
    Diagnostics ignored;
    collect_errors(ignored, [&] {
        const std::optional<Checksums> checksums = read_checksum_file(problem);
        is_unedited =
            checksums && normalize_newlines(read_file(checksum_file_path(problem))) == checksum_file_text(*checksums);
    });
    return {"generate --lock", force || is_unedited};
}

}  // namespace

fs::path checksum_file_path(const Problem& problem) {
    return problem.folder / checksum_file_name;
}

std::optional<Checksums> read_checksum_file(const Problem& problem) {
    const auto root = PackageDir(problem).yaml(checksum_file_name);
    if (!root) return std::nullopt;
    root->require_version(checksum_file_version);
    root->allow_keys({"version", "files"});
    Checksums checksums;
    for (const Yaml& file : root->at("files").entries()) checksums[file.key()] = lowercase(file.text());
    return checksums;
}

void require_replaceable_checksum_file(const Problem& problem, bool force) {
    OutputFolder(problem.folder, checksum_file_writer(problem, force)).require_replaceable({checksum_file_name});
}

void write_checksum_file(const Problem& problem, const Checksums& checksums, bool force) {
    OutputFolder output(problem.folder, checksum_file_writer(problem, force));
    output.add(checksum_file_name, Content::from_string(checksum_file_text(checksums)));
    output.commit_untracked();
}

}  // namespace xorjudge::formats
