// Recognises the small text that Git LFS leaves in place of each file that it has not downloaded.
#pragma once

#include "base/content.hpp"

namespace xorjudge {

inline bool is_lfs_pointer(const Content& content) {
    const std::string_view start = "version https://git-lfs.";
    return content.size() < kib(1) && content.head({start.size()}) == start;
}

}  // namespace xorjudge
