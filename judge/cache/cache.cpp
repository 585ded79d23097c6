#include "cache/cache.hpp"

#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <ctime>

#include "base/serialize.hpp"
#include "cache/disk_layout.hpp"

namespace xorjudge {
namespace {

namespace layout = store_layout;

constexpr Bytes cheap_to_hash = kib(32);
constexpr std::size_t digest_length = 64;

// Any write moves a file's change time, which no user can set back.
Digest fingerprint(const struct stat& status) {
    return digest_of(fmt::format("{} {} {} {}.{} {}.{}", status.st_dev, status.st_ino, status.st_size,
                                 status.st_mtim.tv_sec, status.st_mtim.tv_nsec, status.st_ctim.tv_sec,
                                 status.st_ctim.tv_nsec));
}

Digest checksum_of(const fs::path& entry, const std::string& bytes) {
    return digest_of(entry.filename().native() + bytes);
}

Recipe recipe_of_copy(const Digest& name) {
    return Recipe("copy", "keep a copy of a file").with("the file", name);
}

// A second write within one tick of the file system's clock (2 s at the coarsest) would not show.
bool has_settled(const struct stat& status) {
    return std::time(nullptr) > status.st_ctim.tv_sec + 2;
}

}  // namespace

Store::Store(const fs::path& folder, Bytes capacity, Explainer explain)
    : capacity_(capacity), explain_(std::move(explain)) {
    std::error_code error;
    fs::create_directories(folder / layout::version / "scratch", error);
    if (error) {
        throw Fault(fmt::format("cannot make the cache in {}: {}; set XDG_CACHE_HOME to a folder that you can write to",
                                folder.string(), error.message()));
    }
    root_ = fs::canonical(folder / layout::version);
    scratch_ = root_ / "scratch";
    open_folder();
}

void Store::open_folder() {
    ::chmod(root_.c_str(), 0700);  // it holds secret cases
    lock_ = open_file(root_ / "lock", O_RDWR | O_CREAT);
    checked(::flock(lock_.get(), LOCK_SH), "lock the cache");
    Descriptor ledger = open_file(root_ / "ledger", O_WRONLY | O_CREAT | O_APPEND);
    if (ledger_) {
        checked(::dup3(ledger.get(), ledger_.get(), O_CLOEXEC),
                "open the cache");  // other threads may be writing to it
    } else {
        ledger_ = std::move(ledger);
    }
}

bool Store::was_deleted() const {
    struct stat held {};
    struct stat named {};
    return ::fstat(lock_.get(), &held) < 0 || ::stat((root_ / "lock").c_str(), &named) < 0 ||
           held.st_ino != named.st_ino;
}

bool Store::has_lost_files() {
    const std::lock_guard lock(use_mutex_);
    const auto is_gone = [](const auto& used) { return ::access(used.first.c_str(), R_OK) < 0; };
    return ::access(scratch_.c_str(), W_OK) < 0 || std::ranges::any_of(in_use_, is_gone);
}

Store::Mark Store::mark() {
    const std::lock_guard lock(use_mutex_);
    return ++mark_;
}

void Store::release_before(Mark mark) {
    const std::lock_guard lock(use_mutex_);
    std::erase_if(in_use_, [&](const auto& used) { return used.second < mark; });
    size_after_trim_ = {};
}

void Store::note_use(const fs::path& record, const Record& content) {
    const std::lock_guard lock(use_mutex_);
    if (mark_ == 0) return;
    in_use_[record] = mark_;
    for (const File& file : content.files) in_use_[file.content.path()] = mark_;
}

void Store::require_room() {
    fs::create_directories(scratch_);
    if (was_deleted()) open_folder();
    Spool(scratch_).append(std::string(mib(8).count, '.'));
}

fs::path Store::path_of(const char* shelf, const Digest& name) const {
    return fmt::format("{}/{}/{}/{}", root_.native(), shelf, name.substr(0, 2), name);
}

// An entry ends in a checksum of its name and its bytes.
std::optional<std::string> Store::read_entry(const fs::path& path) const {
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    struct stat status {};
    if (!file || ::fstat(file.get(), &status) < 0 || !S_ISREG(status.st_mode)) return std::nullopt;
    std::string bytes = read_to_end(file.get());
    if (bytes.size() < digest_length) return std::nullopt;
    const Digest checksum = bytes.substr(bytes.size() - digest_length);
    bytes.resize(bytes.size() - digest_length);
    if (checksum_of(path, bytes) != checksum) return std::nullopt;
    return bytes;
}

void Store::write_entry(const fs::path& path, const std::string& bytes) {
    publish(path, Content::of(bytes + checksum_of(path, bytes)));
}

void Store::publish(const fs::path& path, const Content& content) {
    std::string temporary = (scratch_ / "entry-XXXXXX").string();
    try {
        write_all(ledger_.get(), std::string(layout::blocks_in(content.size()), '.'));
        const Descriptor file(checked(::mkostemp(temporary.data(), O_CLOEXEC), "make a file"));
        content.write_to(file.get());
        checked(::fchmod(file.get(), 0644), "set a file's mode");
        if (::rename(temporary.c_str(), path.c_str()) < 0) {
            fs::create_directories(path.parent_path());
            checked(::rename(temporary.c_str(), path.c_str()), "name a file");
        }
    } catch (const std::runtime_error& fault) {
        ::unlink(temporary.c_str());
        throw Fault(fmt::format("the cache in {} cannot be written ({}); make room, or run `judge cache clean`",
                                root_.parent_path().string(), fault.what()));
    }
}

Digest Store::digest(const Content& content) {
    const fs::path path = content.path();
    return is_within(path, root_) ? path.filename().string() : measure(content);  // a blob was checked when found
}

Digest Store::measure(const Content& content) {
    const fs::path path = content.path();
    struct stat status {};
    if (path.empty() || ::stat(path.c_str(), &status) < 0 || std::cmp_less(status.st_size, cheap_to_hash.count)) {
        return digest_of(content);
    }
    const fs::path note = path_of(layout::notes, fingerprint(status));
    if (auto known = read_entry(note)) return *known;
    const bool settled = has_settled(status);
    Digest computed = digest_of(content);
    if (settled) write_entry(note, computed);
    return computed;
}

bool Store::has_blob(const Digest& name) {
    const fs::path path = path_of(layout::blobs, name);
    return ::access(path.c_str(), R_OK) == 0 && measure(Content::file(path)) == name;
}

Digest Store::put_blob(const Content& content) {
    Digest name = digest(content);
    if (has_blob(name)) return name;
    const fs::path path = path_of(layout::blobs, name);
    publish(path, content);
    struct stat status {};
    if (content.size() >= cheap_to_hash && ::stat(path.c_str(), &status) == 0) {
        write_entry(path_of(layout::notes, fingerprint(status)), name);
    }
    return name;
}

std::optional<Record> Store::find(const Recipe& recipe) {
    const std::shared_lock lock(trimming_);
    const fs::path path = path_of(layout::records, recipe.key());
    if (const auto bytes = read_entry(path)) {
        auto stored = unpack<layout::StoredRecord>(*bytes);
        Record record{std::move(stored.data), {}};
        for (auto& [name, blob] : stored.files) {
            if (!has_blob(blob)) break;
            record.files.push_back({std::move(name), Content::file(path_of(layout::blobs, blob))});
        }
        if (record.files.size() == stored.files.size()) {
            ::utimensat(AT_FDCWD, path.c_str(), nullptr, 0);  // trimming takes the least recently used first
            note_use(path, record);
            return record;
        }
    }
    if (explain_) {
        const auto last = read_entry(path_of(layout::notes, digest_of(recipe.task())));
        const std::string changes = last ? recipe.changes_since(*last) : "it has no cached result";
        explain(recipe, changes.empty() ? "its cached result was evicted or damaged" : changes);
    }
    return std::nullopt;
}

Record Store::put(const Recipe& recipe, Record record) {
    const std::shared_lock lock(trimming_);
    layout::StoredRecord stored{record.data, {}};
    for (File& file : record.files) {
        stored.files.push_back({file.name, put_blob(file.content)});
        file.content = Content::file(path_of(layout::blobs, stored.files.back().blob));
    }
    const fs::path path = path_of(layout::records, recipe.key());
    write_entry(path, pack(stored));
    note_use(path, record);
    write_entry(path_of(layout::notes, digest_of(recipe.task())), recipe.summary());
    return record;
}

Record Store::obtain(const Recipe& recipe, const std::function<Record()>& make) {
    auto found = find(recipe);
    return found ? std::move(*found) : put(recipe, make());
}

Content Store::keep(const Content& content) {
    return obtain(recipe_of_copy(digest(content)), [&] { return Record{{}, {{"file", content}}}; }).files.at(0).content;
}

std::optional<Content> Store::kept(const Digest& name) {
    const auto found = find(recipe_of_copy(name));
    return found ? std::optional(found->files.at(0).content) : std::nullopt;
}

void Store::explain(const Recipe& recipe, const std::string& reason) const {
    if (explain_) explain_(recipe.task(), reason);
}

}  // namespace xorjudge
