#include "toolchain/file_stamps.hpp"

#include <fmt/core.h>
#include <fts.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <thread>

namespace xorjudge::toolchain {
namespace {

using WallClock = std::chrono::system_clock;

constexpr std::size_t max_stamped_files = 500'000;

WallClock::time_point change_time(const struct stat& status) {
    return WallClock::from_time_t(status.st_ctim.tv_sec) + std::chrono::nanoseconds(status.st_ctim.tv_nsec);
}

// The state of some files, a line for each.
struct FileListing {
    std::string text;
    // A second write within one tick of the file system's clock would not show. This is when the last such tick ends.
    WallClock::time_point reliable_at;

    void add(std::string_view path, const struct stat& status) {
        text += fmt::format("{} {} {} {}.{}\n", path, status.st_ino, status.st_size, status.st_ctim.tv_sec,
                            status.st_ctim.tv_nsec);
        const std::chrono::milliseconds tick(status.st_ctim.tv_nsec == 0 ? 2000 : 20);
        if (change_time(status) <= WallClock::now()) reliable_at = std::max(reliable_at, change_time(status) + tick);
    }

    void add(const std::string& path) {
        if (struct stat status{}; ::stat(path.c_str(), &status) == 0) add(path, status);
    }
};

FileListing list_files(std::string path, FileStamps::Depth depth, const fs::path& ignored) {
    FileListing listing;
    if (depth == FileStamps::Depth::file) {
        listing.add(path);
        return listing;
    }
    const auto by_name = [](const FTSENT** a, const FTSENT** b) { return std::strcmp((*a)->fts_name, (*b)->fts_name); };
    const std::array<char*, 2> roots{path.data(), nullptr};
    const std::unique_ptr<FTS, int (*)(FTS*)> walk(
        ::fts_open(roots.data(), FTS_PHYSICAL | FTS_COMFOLLOW | FTS_NOCHDIR, by_name), ::fts_close);
    std::size_t count = 0;
    while (FTSENT* entry = walk ? ::fts_read(walk.get()) : nullptr) {
        if (++count > max_stamped_files) return {std::to_string(WallClock::now().time_since_epoch().count())};
        if (entry->fts_info == FTS_F) listing.add(entry->fts_path, *entry->fts_statp);
        if (entry->fts_info == FTS_SL) listing.add(entry->fts_path);
        if (entry->fts_info != FTS_D || entry->fts_level == 0) continue;
        const std::string_view name = entry->fts_name;
        const bool is_irrelevant = name == ".git" || name == "__pycache__" || ignored.native() == entry->fts_path;
        if (depth == FileStamps::Depth::entries && !is_irrelevant) listing.add(entry->fts_path, *entry->fts_statp);
        if (depth == FileStamps::Depth::entries || is_irrelevant) ::fts_set(walk.get(), entry, FTS_SKIP);
    }
    return listing;
}

std::string compute_stamp(const std::string& path, FileStamps::Depth depth, const fs::path& ignored) {
    FileListing listing = list_files(path, depth, ignored);
    if (listing.reliable_at > WallClock::now()) {
        std::this_thread::sleep_until(listing.reliable_at);
        listing = list_files(path, depth, ignored);
    }
    return depth == FileStamps::Depth::file ? listing.text : compute_digest(listing.text);
}

}  // namespace

Digest FileStamps::stamp(const Strings& paths, Depth depth) {
    const std::lock_guard lock(mutex_);
    if (elapsed_since(filled_at_) > std::chrono::seconds(1)) known_.clear();
    if (known_.empty()) filled_at_ = Clock::now();
    std::string stamps;
    for (const std::string& path : paths) {
        auto known = known_.find({path, depth});
        if (known == known_.end())
            known = known_.emplace(std::pair{path, depth}, compute_stamp(path, depth, ignored_)).first;
        stamps += known->second;
    }
    return compute_digest(stamps);
}

void FileStamps::invalidate() {
    const std::lock_guard lock(mutex_);
    known_.clear();
}

bool changed_since(const Strings& paths, WallClock::time_point start) {
    return std::ranges::any_of(paths, [&](const std::string& path) {
        struct stat status {};
        return ::stat(path.c_str(), &status) == 0 && change_time(status) >= start &&
               change_time(status) <= WallClock::now();
    });
}

Strings paths_in_dependency_list(std::string_view text) {
    constexpr std::string_view escaped_space = "\x01";
    Strings paths;
    for (std::string word : split_words(replace_all(text, "\\ ", escaped_space))) {
        if (word.ends_with(':')) word.pop_back();
        if (word.starts_with('/')) paths.push_back(replace_all(word, escaped_space, " "));
    }
    return paths;
}

}  // namespace xorjudge::toolchain
