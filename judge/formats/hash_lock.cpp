#include "formats/hash_lock.hpp"

#include <fmt/core.h>

#include "formats/tree.hpp"

namespace xorjudge {
namespace {
constexpr const char* lock_file = "generators/hashes.yaml";
constexpr int lock_version = 1;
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

void write_hash_lock(const Problem& problem, const Hashes& hashes) {
    Tree(problem.folder).has_file(lock_file);  // throws if it is a link that leads out of the package
    std::string text = fmt::format(
        "# The BLAKE2b-256 of each generated file. Written by `judge generate --lock`.\nversion: {}\nfiles:\n",
        lock_version);
    for (const auto& [file, digest] : hashes) text += fmt::format("  {}: {}\n", file, digest);
    write_file(hash_lock_path(problem), text);
}

}  // namespace xorjudge
