#include "formats/icpc/generators/checksum_file.hpp"

#include <fmt/core.h>

#include "base/output_files.hpp"
#include "problem/package_dir.hpp"

namespace xorjudge {
namespace {
constexpr const char* lock_file = "generators/hashes.yaml";
constexpr int lock_version = 1;

std::string hash_lock_text(const Hashes& hashes) {
    std::string text = fmt::format(
        "# The BLAKE2b-256 of each generated file. Written by `judge generate --lock`.\nversion: {}\nfiles:\n",
        lock_version);
    for (const auto& [file, digest] : hashes) text += fmt::format("  {}: {}\n", file, digest);
    return text;
}

// The lock travels through version control, so it is known as the judge's by its form, and not by a list beside it.
Writer hash_lock_writer(const Problem& problem, bool force) {
    Tree(problem.folder).has_file(lock_file);  // throws if it is a link that leads out of the package
    bool is_as_written = false;
    Diagnostics ignored;
    collect(ignored, [&] {
        const std::optional<Hashes> hashes = read_hash_lock(problem);
        is_as_written = hashes && with_plain_lines(read_file(hash_lock_path(problem))) == hash_lock_text(*hashes);
    });
    return {"generate --lock", force || is_as_written};
}

}  // namespace

fs::path hash_lock_path(const Problem& problem) {
    return problem.folder / lock_file;
}

std::optional<Hashes> read_hash_lock(const Problem& problem) {
    const auto root = Tree(problem).yaml(lock_file);
    if (!root) return std::nullopt;
    root->require_version(lock_version);
    root->allow_keys({"version", "files"});
    Hashes hashes;
    for (const Yaml& file : root->at("files").entries()) hashes[file.key()] = lowercase(file.text());
    return hashes;
}

void require_replaceable_hash_lock(const Problem& problem, bool force) {
    OutputFolder(problem.folder, hash_lock_writer(problem, force)).require_replaceable({lock_file});
}

void write_hash_lock(const Problem& problem, const Hashes& hashes, bool force) {
    OutputFolder output(problem.folder, hash_lock_writer(problem, force));
    output.add(lock_file, Content::of(hash_lock_text(hashes)));
    output.hand_over();
}

}  // namespace xorjudge
