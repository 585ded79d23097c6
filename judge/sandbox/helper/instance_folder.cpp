#include "sandbox/helper/instance_folder.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include "base/content.hpp"
#include "sandbox/helper/identity.hpp"

namespace xorjudge::sandbox {
namespace {

constexpr int max_folder_depth = 40;

// Entries may come and go meanwhile: the program is running.
bool add_sizes(int folder, int depth, int& entries, Bytes& size) {
    for (const std::string& name : list_folder(folder)) {
        struct stat status {};
        if (++entries > max_folder_entries) return false;
        if (::fstatat(folder, name.c_str(), &status, AT_SYMLINK_NOFOLLOW) < 0) {
            if (errno == ENOENT) continue;
            return false;
        }
        if (!S_ISDIR(status.st_mode)) {
            size += Bytes{static_cast<std::uint64_t>(status.st_size)};
            continue;
        }
        const Descriptor child(::openat(folder, name.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
        if (!child && errno != EACCES) continue;
        if (!child || depth == max_folder_depth || !add_sizes(child.get(), depth + 1, entries, size)) return false;
    }
    return true;
}

}  // namespace

Descriptor fill_instance_folder(const fs::path& folder, const InstanceSetup& setup, bool for_nobody) {
    fs::create_directory(folder / scratch_folder_name);
    fs::create_directory(folder / work_folder_name);
    for (const auto& [name, path, bytes] : setup.files) {
        const fs::path target = folder / work_folder_name / name;
        fs::create_directories(target.parent_path());
        const Descriptor file = open_file(target, O_WRONLY | O_CREAT | O_EXCL, 0777);
        (path.empty() ? Content::from_string(bytes) : Content::from_file(path)).write_to(file.get());
    }
    if (for_nobody) {
        check_syscall(::chown(folder.c_str(), nobody, nobody), "hand the sandbox's folder to nobody");
        for (const auto& entry : fs::recursive_directory_iterator(folder)) {
            check_syscall(::chown(entry.path().c_str(), nobody, nobody), "hand the sandbox's files to nobody");
        }
    }
    return open_file(folder, O_RDONLY | O_DIRECTORY);
}

std::optional<Bytes> folder_size(int folder) {
    int entries = 0;
    Bytes size;
    try {
        return add_sizes(folder, 0, entries, size) ? std::optional(size) : std::nullopt;
    } catch (const InternalError&) {
        return std::nullopt;
    }
}

}  // namespace xorjudge::sandbox
