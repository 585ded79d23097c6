// Notices changes to the host's files that a program depends on, such as a library's headers, without reading them.
#pragma once

#include <map>
#include <mutex>

#include "base/hash.hpp"
#include "base/text.hpp"

namespace xorjudge::toolchain {

// A short-lived cache of stamps. A stamp is a digest of files' names, inodes, sizes and change times. Any write moves a
// change time, and no user can set one back. One command builds many programs from the same headers, so each path's
// stamp is reused for a second. Safe to use from many threads.
class FileStamps {
public:
    enum class Depth { file, entries, tree };

    // `ignored` is a folder that changes all the time and that no program reads: the cache.
    explicit FileStamps(fs::path ignored) : ignored_(std::move(ignored)) {}

    // A path may be missing. A tree of over 500,000 files gets a new stamp each time.
    Digest stamp(const Strings& paths, Depth depth);
    // The next call looks at every file again.
    void invalidate();

private:
    fs::path ignored_;
    std::mutex mutex_;
    Clock::time_point filled_at_;
    std::map<std::pair<std::string, Depth>, std::string> known_;
};

// Whether one of the files was written between `start` and now.
bool changed_since(const Strings& paths, std::chrono::system_clock::time_point start);

// The absolute paths in a compiler's or a linker's list of inputs: a rule for make, or one path a line.
Strings paths_in_dependency_list(std::string_view text);

}  // namespace xorjudge::toolchain
