// The members of Cache that measure the cache and delete from it.
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>

#include "base/serialize.hpp"
#include "cache/cache.hpp"
#include "cache/disk_layout.hpp"

namespace xorjudge::cache {
namespace {

namespace layout = store_layout;

struct DiskEntry {
    fs::path path;
    Bytes size;
    fs::file_time_type last_used;
};

std::vector<DiskEntry> list_entries(const fs::path& section) {
    std::vector<DiskEntry> entries;
    if (!fs::exists(section)) return entries;
    for (const auto& entry : fs::recursive_directory_iterator(section)) {
        if (!entry.is_regular_file()) continue;
        const Bytes size{layout::blocks_in({entry.file_size()}) * layout::block.count};
        entries.push_back({entry.path(), size, entry.last_write_time()});
    }
    return entries;
}

}  // namespace

Cache::~Cache() {
    if (was_deleted()) return;
    try {
        run_if_only_user([&] {
            for (const auto& leftover : fs::directory_iterator(scratch_)) fs::remove_all(leftover);
            in_use_.clear();
            trim_if_full();
        });
    } catch (const std::exception& error) {
        std::fprintf(stderr, "warning: cannot trim the cache: %s\n", error.what());
    }
}

Bytes Cache::written_size() const {
    const off_t blocks = check_syscall(::lseek(size_counter_.get(), 0, SEEK_END), "measure the cache");
    return {static_cast<std::uint64_t>(blocks) * layout::block.count};
}

// Trim to well under the capacity, so that the next commands do not each have to scan the cache again.
void Cache::trim_if_full() {
    if (written_size() > capacity_) trim({capacity_.count / 4 * 3});
}

void Cache::trim_unused() {
    // What is in use may be over the capacity by itself, and another scan would then remove nothing.
    if (was_deleted() || written_size() <= std::max(capacity_, size_after_trim_ + Bytes{capacity_.count / 8})) return;
    const std::scoped_lock lock(trimming_, use_mutex_);
    if (run_if_only_user([&] { trim_if_full(); })) size_after_trim_ = written_size();
}

bool Cache::run_if_only_user(const std::function<void()>& work) {
    const bool alone = ::flock(lock_.get(), LOCK_EX | LOCK_NB) == 0;
    if (alone) work();
    check_syscall(::flock(lock_.get(), LOCK_SH), "lock the cache");
    return alone;
}

bool Cache::clear() {
    return run_if_only_user([&] { trim({0}); });
}

void Cache::trim(Bytes target) {
    std::map<Digest, DiskEntry> unreferenced;
    for (const DiskEntry& blob : list_entries(root_ / layout::blobs)) unreferenced.emplace(blob.path.filename(), blob);
    std::vector<DiskEntry> entries = list_entries(root_ / layout::records);
    for (DiskEntry& note : list_entries(root_ / layout::notes)) entries.push_back(std::move(note));
    std::ranges::sort(entries, std::greater(), &DiskEntry::last_used);
    const auto is_in_use = [&](const DiskEntry& entry) { return in_use_.contains(entry.path); };
    std::ranges::stable_partition(entries, is_in_use);

    Bytes kept;
    for (const DiskEntry& entry : entries) {
        const auto bytes = read_entry(entry.path);
        std::map<Digest, DiskEntry> referenced;
        Bytes size = entry.size;
        if (bytes && is_within(entry.path, root_ / layout::records)) {
            for (const auto& file : deserialize<layout::StoredRecord>(*bytes).files) {
                if (auto blob = unreferenced.extract(file.blob)) {
                    size += blob.mapped().size;
                    referenced.insert(std::move(blob));
                }
            }
        }
        if (bytes && (is_in_use(entry) || kept + size <= target)) {
            kept += size;
        } else {
            unreferenced.merge(referenced);
            fs::remove(entry.path);
        }
    }
    for (const auto& [name, blob] : unreferenced) {
        if (!is_in_use(blob)) fs::remove(blob.path);
    }
    check_syscall(::ftruncate(size_counter_.get(), static_cast<off_t>(kept.count / layout::block.count)),
                  "reset the cache's size counter");
}

CacheUsage Cache::usage() const {
    CacheUsage usage;
    const auto count = [&](const char* section) {
        const std::vector<DiskEntry> entries = list_entries(root_ / section);
        for (const DiskEntry& entry : entries) usage.size += entry.size;
        return entries.size();
    };
    usage.records = count(layout::records);
    usage.blobs = count(layout::blobs);
    count(layout::notes);
    return usage;
}

}  // namespace xorjudge::cache
