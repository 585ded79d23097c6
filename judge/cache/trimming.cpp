// The part of Store that measures and deletes.
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <map>

#include "base/serialize.hpp"
#include "cache/disk_layout.hpp"
#include "cache/cache.hpp"

namespace xorjudge {
namespace {

namespace layout = store_layout;

struct Entry {
    fs::path path;
    Bytes size;
    fs::file_time_type used;
};

std::vector<Entry> entries_in(const fs::path& shelf) {
    std::vector<Entry> entries;
    if (!fs::exists(shelf)) return entries;
    for (const auto& entry : fs::recursive_directory_iterator(shelf)) {
        if (!entry.is_regular_file()) continue;
        const Bytes size{layout::blocks_in({entry.file_size()}) * layout::block.count};
        entries.push_back({entry.path(), size, entry.last_write_time()});
    }
    return entries;
}

}  // namespace

Store::~Store() {
    if (was_deleted()) return;
    try {
        when_alone([&] {
            for (const auto& left_by_a_kill : fs::directory_iterator(scratch_)) fs::remove_all(left_by_a_kill);
            in_use_.clear();
            trim_if_full();
        });
    } catch (const std::exception& error) {
        std::fprintf(stderr, "warning: cannot trim the cache: %s\n", error.what());
    }
}

Bytes Store::written_size() const {
    const off_t blocks = checked(::lseek(ledger_.get(), 0, SEEK_END), "measure the cache");
    return {static_cast<std::uint64_t>(blocks) * layout::block.count};
}

// Going well under the capacity spares the next commands a scan each.
void Store::trim_if_full() {
    if (written_size() > capacity_) trim({capacity_.count / 4 * 3});
}

void Store::trim_unused() {
    // What is in use may be over the capacity by itself, and another scan would then remove nothing.
    if (was_deleted() || written_size() <= std::max(capacity_, size_after_trim_ + Bytes{capacity_.count / 8})) return;
    const std::scoped_lock lock(trimming_, use_mutex_);
    if (when_alone([&] { trim_if_full(); })) size_after_trim_ = written_size();
}

bool Store::when_alone(const std::function<void()>& work) {
    const bool alone = ::flock(lock_.get(), LOCK_EX | LOCK_NB) == 0;
    if (alone) work();
    checked(::flock(lock_.get(), LOCK_SH), "lock the cache");
    return alone;
}

bool Store::clear() {
    return when_alone([&] { trim({0}); });
}

void Store::trim(Bytes target) {
    std::map<Digest, Entry> unclaimed;
    for (const Entry& blob : entries_in(root_ / layout::blobs)) unclaimed.emplace(blob.path.filename(), blob);
    std::vector<Entry> entries = entries_in(root_ / layout::records);
    for (Entry& note : entries_in(root_ / layout::notes)) entries.push_back(std::move(note));
    std::ranges::sort(entries, std::greater(), &Entry::used);
    const auto is_in_use = [&](const Entry& entry) { return in_use_.contains(entry.path); };
    std::ranges::stable_partition(entries, is_in_use);

    Bytes kept;
    for (const Entry& entry : entries) {
        const auto bytes = read_entry(entry.path);
        std::map<Digest, Entry> claimed;
        Bytes size = entry.size;
        if (bytes && is_within(entry.path, root_ / layout::records)) {
            for (const auto& file : unpack<layout::StoredRecord>(*bytes).files) {
                if (auto blob = unclaimed.extract(file.blob)) {
                    size += blob.mapped().size;
                    claimed.insert(std::move(blob));
                }
            }
        }
        if (bytes && (is_in_use(entry) || kept + size <= target)) {
            kept += size;
        } else {
            unclaimed.merge(claimed);
            fs::remove(entry.path);
        }
    }
    for (const auto& [name, blob] : unclaimed) {
        if (!is_in_use(blob)) fs::remove(blob.path);
    }
    checked(::ftruncate(ledger_.get(), static_cast<off_t>(kept.count / layout::block.count)), "reset the ledger");
}

CacheUsage Store::usage() const {
    CacheUsage usage;
    const auto count = [&](const char* shelf) {
        const std::vector<Entry> entries = entries_in(root_ / shelf);
        for (const Entry& entry : entries) usage.size += entry.size;
        return entries.size();
    };
    usage.records = count(layout::records);
    usage.blobs = count(layout::blobs);
    count(layout::notes);
    return usage;
}

}  // namespace xorjudge
