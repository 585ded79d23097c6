#include "sandbox/helper/namespaces.hpp"

#include <fmt/core.h>
#include <linux/capability.h>
#include <sched.h>
#include <sys/mount.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "base/content.hpp"
#include "sandbox/helper/identity.hpp"
#include "sandbox/helper/instance_folder.hpp"

namespace xorjudge::sandbox {
namespace {

// Root keeps every id that it has, to read what it is asked to copy. Another user has only itself, shown as `nobody`.
void map_ids(pid_t child) {
    const fs::path folder = fmt::format("/proc/{}", child);
    const bool root = can_become_nobody();
    if (!root) write_file(folder / "setgroups", "deny");
    for (const auto& [file, own] : {std::pair{"uid_map", ::geteuid()}, std::pair{"gid_map", ::getegid()}}) {
        std::string map = root ? "" : fmt::format("{} {} 1", nobody, own);
        const Strings ranges = root ? split_words(read_file(fs::path("/proc/self") / file)) : Strings{};
        for (std::size_t i = 0; i + 2 < ranges.size(); i += 3)
            map += fmt::format("{0} {0} {1}\n", ranges[i], ranges[i + 2]);
        write_file(folder / file, map);
    }
}

void mount_at(const fs::path& target, const char* source, const char* type, unsigned long flags,
              const std::string& options = {}) {
    if (::mount(source, target.c_str(), type, flags, options.c_str()) < 0) {
        throw_system_error(fmt::format("mount {} in the sandbox", source));
    }
}

void bind_into_root(const fs::path& root, const fs::path& path) {
    const fs::path target = root / path.relative_path();
    fs::create_directories(target.parent_path());
    const fs::file_status status = fs::symlink_status(path);
    if (fs::is_symlink(status)) return fs::copy_symlink(path, target);
    if (fs::is_directory(status)) {
        fs::create_directory(target);
    } else {
        write_file(target, "");
    }
    mount_at(target, path.c_str(), nullptr, MS_BIND | MS_REC);
}

// Unlike a remount, this reaches the mounts below, and need not repeat the flags that the host has locked.
void make_read_only(const fs::path& path) {
    constexpr unsigned recursive = 0x8000;
    constexpr std::uint64_t read_only_and_no_setuid = 0x1 | 0x2;
    std::array<std::uint64_t, 4> attributes{read_only_and_no_setuid};
    check_syscall(::syscall(SYS_mount_setattr, AT_FDCWD, path.c_str(), recursive, &attributes, sizeof attributes),
                  "make the sandbox's root read-only");
}

void add_devices(const fs::path& root, const InstanceSetup& setup) {
    for (const char* device : {"/dev/null", "/dev/random", "/dev/urandom"}) bind_into_root(root, device);
    // Not for submissions: mapped shared, it is memory that nobody counts.
    if (setup.is_forking_tool()) bind_into_root(root, "/dev/zero");
    fs::create_symlink("/proc/self/fd", root / "dev/fd");
    fs::create_symlink("fd/0", root / "dev/stdin");
    fs::create_symlink("fd/1", root / "dev/stdout");
    fs::create_symlink("fd/2", root / "dev/stderr");
}

Descriptor mount_instance_folder(const fs::path& root, const InstanceSetup& setup, bool for_nobody) {
    constexpr Bytes page = kib(64);  // the largest that Linux uses
    Bytes size = setup.disk_quota + mib(1);
    for (const SetupFile& file : setup.files) {
        size += page + (file.path.empty() ? Bytes{file.bytes.size()} : Content::from_file(file.path).size());
    }
    const fs::path folder = root / work_folder_name;
    mount_at(folder, "tmpfs", "tmpfs", MS_NOSUID | MS_NODEV,
             fmt::format("size={},nr_inodes={},mode=700", size.count, 2 * max_folder_entries));
    Descriptor opened = fill_instance_folder(folder, setup, for_nobody);
    if (setup.is_writable())
        mount_at(root / scratch_folder_name, (folder / scratch_folder_name).c_str(), nullptr, MS_BIND);
    mount_at(folder, (folder / work_folder_name).c_str(), nullptr, MS_BIND);
    if (!setup.is_writable()) make_read_only(folder);
    return opened;
}

}  // namespace

pid_t fork_into_namespaces() {
    Pipe mapped = make_pipe();
    constexpr long flags = CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNS | CLONE_NEWNET | CLONE_NEWIPC | CLONE_NEWUTS;
    const auto child =
        static_cast<pid_t>(check_syscall(::syscall(SYS_clone, flags | SIGCHLD, 0, 0, 0, 0), "make namespaces"));
    if (child == 0) {
        mapped.writer.close();
        if (read_to_end(mapped.reader.get()).empty()) ::_exit(1);
        return 0;
    }
    try {
        map_ids(child);
        write_all(mapped.writer.get(), "done");
    } catch (const InternalError&) {
        mapped.writer.close();
        ::waitpid(child, nullptr, 0);
        throw;
    }
    return child;
}

Descriptor enter_own_root(const InstanceSetup& setup) {
    const bool is_root = can_become_nobody();
    // The new root is built over a folder that every host has, and from which nothing is taken.
    const fs::path root = "/proc";
    mount_at("/", "/", nullptr, MS_REC | MS_PRIVATE);
    mount_at(root, "tmpfs", "tmpfs", MS_NOSUID, "size=1m,mode=755");
    for (const std::string& path : setup.visible) bind_into_root(root, path);
    add_devices(root, setup);
    for (const char* name : {"proc", work_folder_name, scratch_folder_name}) fs::create_directory(root / name);
    mount_at(root / "proc", "proc", "proc", MS_NOSUID | MS_NODEV | MS_NOEXEC);
    make_read_only(root);
    Descriptor folder = mount_instance_folder(root, setup, is_root);

    check_syscall(::chdir(root.c_str()), "enter the sandbox's root");
    check_syscall(::syscall(SYS_pivot_root, ".", "."), "change the root");
    check_syscall(::umount2(".", MNT_DETACH), "leave the host's root");
    // Programs lose this capability at exec. Having it keeps them from looking into this process, and lets it fork
    // (see seccomp_filter.hpp).
    if ((is_root && !become_nobody(true)) || !keep_only_capabilities(1U << CAP_SYS_ADMIN, false))
        throw_system_error("become nobody");
    return folder;
}

}  // namespace xorjudge::sandbox
