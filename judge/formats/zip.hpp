// Zip files. Limits on one that is read: 200,000 entries, and 16 GiB or 2,000 times its own size once unpacked,
// whichever is less.
#pragma once

#include <optional>
#include "base/content.hpp"

namespace xorjudge::formats {

bool is_zip(const fs::path& path);

// Into a new folder; hidden entries of macOS are left out. Returns the folder, or the one that wraps all else in it.
// Throws BadInput, also for a path or a link that leads out.
fs::path unpack_zip(const fs::path& zip, const fs::path& folder);

// The same, to a place under `shelf` that later calls find again for as long as the zip is unchanged. What has not been
// asked for in a week is removed.
fs::path unpack_zip_cached(const fs::path& zip, const fs::path& unzip_dir);

// Each folder gets an entry, and files named build or run are executable. The same files give the same bytes.
void write_zip(const fs::path& zip, const Files& files);
std::string zip_to_bytes(const Files& files);

// The plain files of a small zip, which may unpack to `most`. Throws BadInput.
Files unzip_in_memory(std::string_view bytes, Bytes max_size);

}  // namespace xorjudge::formats
