// Reads and writes zip files. A zip that is read may have at most 200,000 entries. It may unpack to at most 16 GiB, and
// to at most 2,000 times its own size.
#pragma once

#include "base/content.hpp"

namespace xorjudge::formats {

bool is_zip(const fs::path& path);

// Unpacks into a new folder, without the hidden files of macOS and Windows. Returns that folder, or its only sub-folder
// if that holds everything. Throws BadInput, also for a path or a link that leads out of the zip.
fs::path unpack_zip(const fs::path& zip, const fs::path& folder);

// Unpacks into a folder under `unzip_dir`, which later calls reuse for as long as the zip is unchanged. Folders that
// have not been used for a week are removed.
fs::path unpack_zip_cached(const fs::path& zip, const fs::path& unzip_dir);

// Each folder gets an entry, and files named build or run are executable. The same files give the same bytes.
void write_zip(const fs::path& zip, const Files& files);
std::string zip_to_bytes(const Files& files);

// The plain files of a small zip, which may unpack to at most `max_size`. Throws BadInput.
Files unzip_in_memory(std::string_view bytes, Bytes max_size);

}  // namespace xorjudge::formats
