// The names and formats of the files in the cache folder, which reading and trimming share.
#pragma once

#include "base/hash.hpp"

namespace xorjudge::store_layout {

constexpr const char* version = "v1";
constexpr const char* blobs = "blobs";
constexpr const char* records = "records";
constexpr const char* notes = "notes";  // the last key for each description, and digests of large files

constexpr Bytes block = kib(4);
constexpr std::uint64_t blocks_in(Bytes size) {
    return size.count / block.count + 1;
}

struct StoredFile {
    std::string name;
    Digest blob;
};

struct StoredRecord {
    std::string data;
    std::vector<StoredFile> files;
};

}  // namespace xorjudge::store_layout
