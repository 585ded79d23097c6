#include "base/output_files.hpp"

#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <set>

#include "base/delayed_signals.hpp"
#include "base/written_list.hpp"

namespace xorjudge {
namespace {

constexpr std::string_view draft_prefix = ".xorjudge-draft-";

fs::file_status entry_status(const fs::path& path) {
    std::error_code missing;
    return fs::symlink_status(path, missing);
}

bool has_entry(const fs::path& path) {
    return fs::exists(entry_status(path));
}

// The folder itself, or the nearest one above it that exists.
fs::path nearest_existing(fs::path folder) {
    while (!has_entry(folder) && folder.has_relative_path()) folder = folder.parent_path();
    return folder.empty() ? "." : folder;
}

void require_writable_folder(const fs::path& folder) {
    const fs::path existing = nearest_existing(folder);
    std::error_code missing;
    if (!fs::is_directory(existing, missing))
        throw UsageError(
            fmt::format("cannot make the folder {}, since {} is a file", folder.string(), existing.string()));
    if (::access(existing.c_str(), W_OK | X_OK) < 0)
        throw UsageError(fmt::format("cannot write in {}", fs::absolute(folder).lexically_normal().string()));
}

// Waits for other judges that write there. Where the file system has no locks, it goes on without one.
Descriptor lock_folder(const fs::path& folder) {
    Descriptor lock(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (lock) ::flock(lock.get(), LOCK_EX);
    return lock;
}

// A draft's owner holds a lock on it, so one that can be locked was left by a judge that was killed.
void remove_abandoned_drafts(const fs::path& folder) {
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(folder, ignored)) {
        if (!entry.path().filename().string().starts_with(draft_prefix)) continue;
        const Descriptor draft(::open(entry.path().c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
        if (draft && ::flock(draft.get(), LOCK_EX | LOCK_NB) == 0) fs::remove_all(entry.path(), ignored);
    }
}

// Why the command needs --force to replace or remove the file. Empty if it does not.
std::string reason_not_to_replace(const fs::path& folder, const std::string& name, const OverwritePolicy& policy,
                                  const WrittenList& list) {
    if (policy.force || !has_entry(folder / name)) return {};
    const auto [first, last] = list.equal_range(name);
    if (first == last) return "is there already, and the judge has no record of writing it";
    const Digest digest = compute_entry_digest(folder / name);
    std::string reason = "has been edited since the judge wrote it";
    for (auto entry = first; entry != last; ++entry) {
        if (entry->second.digest != digest) continue;
        if (entry->second.command == policy.command) return {};
        reason = fmt::format("was written by another command, `judge {}`", entry->second.command);
    }
    return reason;
}

void require_all_replaceable(const fs::path& folder, const Strings& names, const OverwritePolicy& policy,
                             const WrittenList& list) {
    Strings reasons;
    for (const std::string& name : names) {
        const fs::path path = (folder / name).lexically_normal();
        if (fs::is_directory(entry_status(path)))
            throw UsageError(fmt::format("{} is a folder, where a file is to be written", path.string()));
        require_writable_folder(path.parent_path());
        const std::string reason = reason_not_to_replace(folder, name, policy, list);
        if (!reason.empty()) reasons.push_back(path.string() + " " + reason);
    }
    if (reasons.empty()) return;
    const std::size_t others = reasons.size() - 1;
    throw UsageError(
        fmt::format("{}{}. Nothing was written. Move {} away, or add --force to replace {}", reasons.front(),
                    others > 0 ? fmt::format("; {} cannot be replaced either", pluralize(others, "other file")) : "",
                    others > 0 ? "them" : "the file", others > 0 ? "them" : "it"));
}

// Makes the folders on the way as the draft has them, and lets no more users read the file than could before.
void move_draft(const fs::path& drafts, const fs::path& folder, const fs::path& name) {
    fs::path parent;
    for (const fs::path& part : name.parent_path()) {
        parent /= part;
        if (!has_entry(folder / parent)) fs::create_directory(folder / parent, drafts / parent);
    }
    const fs::file_status old = entry_status(folder / name);
    if (fs::is_regular_file(old) && fs::is_regular_file(entry_status(drafts / name))) {
        const fs::perms denied = ~old.permissions() & (fs::perms::group_all | fs::perms::others_all);
        std::error_code unsupported;
        fs::permissions(drafts / name, denied, fs::perm_options::remove, unsupported);
    }
    if (::rename((drafts / name).c_str(), (folder / name).c_str()) == 0) return;
    if (errno != EXDEV) throw_system_error("write " + (folder / name).string());
    replace_file(folder / name, [&](int descriptor) { Content::from_file(drafts / name).write_to(descriptor); });
}

// Also removes the folders that this leaves empty.
void remove_output(const fs::path& folder, const fs::path& name) {
    fs::remove(folder / name);
    fs::path parent = name.parent_path();
    while (!parent.empty() && ::rmdir((folder / parent).c_str()) == 0) parent = parent.parent_path();
}

}  // namespace

// The hidden folder in which files wait for commit(). Ctrl-C takes effect once it has been removed.
class OutputFolder::Draft {
public:
    explicit Draft(const fs::path& folder) : folder_(folder), existing_(nearest_existing(folder)) {
        fs::create_directories(folder);
        const Descriptor lock = lock_folder(folder);
        remove_abandoned_drafts(folder);
        std::string name = (folder / draft_prefix).string() + "XXXXXX";
        if (::mkdtemp(name.data()) == nullptr) throw_system_error("write in " + folder.string());
        path_ = name;
        lock_ = lock_folder(path_);
    }
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() {
        std::error_code ignored;
        fs::remove_all(path_, ignored);
        // The folders that were made for it go too, if nothing was put in them.
        while (folder_ != existing_ && ::rmdir(folder_.c_str()) == 0) folder_ = folder_.parent_path();
    }

    fs::path files() const { return path_ / "files"; }
    void throw_if_interrupted() const { signals_.throw_if_pending(); }

    void save(const WrittenList& list) const {
        const fs::path file = folder_ / written_list_name;
        write_file(path_ / "list", format_written_list(list));
        const int result = list.empty() ? ::unlink(file.c_str()) : ::rename((path_ / "list").c_str(), file.c_str());
        // In a shared folder such as /tmp, the list may be another user's. The next run then asks for --force.
        if (result < 0 && errno != ENOENT && errno != EPERM) throw_system_error("write " + file.string());
    }

private:
    DelayedSignals signals_;
    fs::path folder_;
    fs::path existing_;
    fs::path path_;
    Descriptor lock_;
};

OutputFolder::OutputFolder(fs::path folder, OverwritePolicy policy)
    : folder_(std::move(folder)), policy_(std::move(policy)) {
    if (folder_.empty()) folder_ = ".";
    if (!folder_.has_filename()) folder_ = folder_.parent_path();
    require_writable_folder(folder_);
}

OutputFolder::~OutputFolder() = default;

void OutputFolder::require_replaceable(const Strings& names) const {
    require_all_replaceable(folder_, names, policy_, read_written_list(folder_));
}

void OutputFolder::require_new() const {
    if (policy_.force || !has_entry(folder_)) return;
    const WrittenList list = read_written_list(folder_);
    for (const auto& entry : fs::recursive_directory_iterator(folder_)) {
        const std::string name = entry.path().lexically_relative(folder_);
        if (name == written_list_name || name.starts_with(draft_prefix) || fs::is_directory(entry.symlink_status()))
            continue;
        if (!reason_not_to_replace(folder_, name, policy_, list).empty())
            throw UsageError(fmt::format(
                "{} exists already, and holds {}. Name a new folder, or add --force to write over the files there",
                folder_.string(), name));
    }
}

Strings OutputFolder::earlier_files() const {
    std::set<std::string> names;
    for (const auto& [name, file] : read_written_list(folder_)) {
        if (file.command != policy_.command || !has_entry(folder_ / name)) continue;
        const bool is_inside = is_within(fs::canonical((folder_ / name).parent_path()), fs::canonical(folder_));
        if (is_inside) names.insert(name);
    }
    return {names.begin(), names.end()};
}

Strings OutputFolder::files_under(const std::string& name) const {
    const fs::file_status status = entry_status(folder_ / name);
    if (!fs::is_directory(status)) return fs::exists(status) ? Strings{name} : Strings{};
    Strings names;
    for (const auto& entry : fs::recursive_directory_iterator(folder_ / name)) {
        if (!fs::is_directory(entry.symlink_status())) names.push_back(entry.path().lexically_relative(folder_));
    }
    std::ranges::sort(names);
    return names;
}

fs::path OutputFolder::draft_path(const std::string& name) {
    if (!draft_) draft_ = std::make_unique<Draft>(folder_);
    draft_->throw_if_interrupted();
    drafted_.push_back(name);
    fs::path path = draft_->files() / name;
    fs::create_directories(path.parent_path());
    return path;
}

void OutputFolder::add(const std::string& name, const Content& content, mode_t mode) {
    content.write_to(open_file(draft_path(name), O_WRONLY | O_CREAT | O_TRUNC, mode).get());
}

void OutputFolder::remove(const Strings& names) {
    removed_.insert(removed_.end(), names.begin(), names.end());
}

void OutputFolder::put_in_place(bool is_tracked) {
    const auto draft = draft_ ? std::move(draft_) : std::make_unique<Draft>(folder_);
    WrittenList written;
    Strings names;
    for (const std::string& name : std::exchange(drafted_, {})) {
        draft->throw_if_interrupted();
        if (written.contains(name)) continue;
        written.emplace(name, WrittenFile{policy_.command, compute_entry_digest(draft->files() / name)});
        names.push_back(name);
    }
    std::erase_if(removed_, [&](const std::string& name) { return written.contains(name); });

    const Descriptor lock = lock_folder(folder_);
    WrittenList list = read_written_list(folder_);
    Strings changed = removed_;
    for (const auto& [name, file] : written) {
        if (compute_entry_digest(folder_ / name) != file.digest) changed.push_back(name);
    }
    require_all_replaceable(folder_, changed, policy_, list);
    draft->throw_if_interrupted();

    list.insert(written.begin(), written.end());
    draft->save(list);
    for (const std::string& name : std::exchange(removed_, {})) remove_output(folder_, name);
    for (const std::string& name : names) move_draft(draft->files(), folder_, name);
    std::erase_if(
        list, [&](const auto& entry) { return written.contains(entry.first) || !has_entry(folder_ / entry.first); });
    if (is_tracked) list.merge(written);
    draft->save(list);
}

OutputFile::OutputFile(const fs::path& file, OverwritePolicy policy) : file_(file) {
    std::error_code missing;
    if (fs::is_directory(file, missing) || !file.has_filename())
        throw UsageError(file.string() + " is a folder; name a file");
    // These lead to a regular file when the shell has redirected the stream to one.
    const bool is_stream = file == "/dev/stdout" || file == "/dev/stderr" || is_within(file, "/dev/fd") ||
                           is_within(file, "/proc/self/fd");
    if (is_stream || fs::is_other(file, missing)) return;
    if (fs::is_symlink(file, missing) && fs::exists(file, missing)) file_ = fs::canonical(file);
    folder_ = std::make_unique<OutputFolder>(file_.parent_path(), std::move(policy));
    folder_->require_replaceable({file_.filename()});
}

bool OutputFile::is_same_as(const OutputFile& other) const {
    const auto place = [](const fs::path& file) { return fs::weakly_canonical(fs::absolute(file)); };
    return folder_ && other.folder_ && place(file_) == place(other.file_);
}

void OutputFile::write(const std::function<void(const fs::path&)>& make) {
    if (folder_) {
        make(folder_->draft_path(file_.filename()));
        folder_->commit();
        return;
    }
    // `make` may rename a file to its path, which must not happen to a device or a pipe.
    const TemporaryFolder scratch;
    make(scratch.path() / "output");
    Content::from_file(scratch.path() / "output").write_to(open_file(file_, O_WRONLY | O_APPEND).get());
}

void OutputFile::write(std::string_view bytes) {
    write([&](const fs::path& path) { write_all(open_file(path, O_WRONLY | O_CREAT | O_APPEND, 0666).get(), bytes); });
}

}  // namespace xorjudge
