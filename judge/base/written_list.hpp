// The file `.xorjudge-written`, which says what the judge wrote in a folder. output_files.hpp says how it is used.
#pragma once

#include <map>

#include "base/hash.hpp"

namespace xorjudge {

constexpr const char* written_list_name = ".xorjudge-written";

struct WrittenFile {
    std::string command;
    Digest digest;
};
// By the file's name in the folder. A name has several entries while its file is being replaced.
using WrittenList = std::multimap<std::string, WrittenFile>;

// Leaves out the lines that it cannot read, and the names that lead out of the folder.
WrittenList read_written_list(const fs::path& folder);
std::string format_written_list(const WrittenList& list);

// The digest of a file's bytes, or of a link's target. It is empty for anything else, and for a file that cannot be
// read.
Digest compute_entry_digest(const fs::path& path);

}  // namespace xorjudge
