// generators/hashes.yaml: the digests of a problem's generated cases, committed so that a change of data shows.
#pragma once

#include <map>

#include "base/hash.hpp"
#include "problem/problem.hpp"

namespace xorjudge {

using Hashes = std::map<std::string, Digest>;  // by file: "secret/1.in"

fs::path hash_lock_path(const Problem& problem);
std::optional<Hashes> read_hash_lock(const Problem& problem);
// Without `force`, both throw UsageError if the file holds anything other than hashes as the judge writes them.
void require_replaceable_hash_lock(const Problem& problem, bool force);
void write_hash_lock(const Problem& problem, const Hashes& hashes, bool force = false);

}  // namespace xorjudge
