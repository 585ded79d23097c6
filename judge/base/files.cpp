#include "base/files.hpp"

#include <dirent.h>
#include <sys/stat.h>
#include <unistd.h>

#include <sys/mman.h>
#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <memory>

namespace xorjudge {

Descriptor& Descriptor::operator=(Descriptor&& other) noexcept {
    const Descriptor replaced(std::exchange(number_, std::exchange(other.number_, -1)));
    return *this;
}

void Descriptor::close() {
    if (number_ >= 0) ::close(std::exchange(number_, -1));
}

Pipe make_pipe() {
    std::array<int, 2> ends{};
    check_syscall(::pipe2(ends.data(), O_CLOEXEC), "make a pipe");
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

Descriptor open_file(const fs::path& path, int flags, mode_t mode) {
    Descriptor file(::open(path.c_str(), flags | O_CLOEXEC, mode));
    if (!file) throw_system_error("open " + path.string());
    return file;
}

void write_all(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const auto written = check_syscall(::write(descriptor, bytes.data(), bytes.size()), "write a file");
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
}

std::string read_to_end(int descriptor) {
    std::string bytes;
    std::array<char, 16384> buffer;
    while (const auto got = check_syscall(::read(descriptor, buffer.data(), buffer.size()), "read a file")) {
        bytes.append(buffer.data(), static_cast<std::size_t>(got));
    }
    return bytes;
}

std::string read_file(const fs::path& path) {
    return read_to_end(open_file(path).get());
}

void write_file(const fs::path& path, std::string_view bytes) {
    write_all(open_file(path, O_WRONLY | O_CREAT | O_TRUNC).get(), bytes);
}

Descriptor memory_file() {
    return Descriptor(check_syscall(::memfd_create("xorjudge", MFD_CLOEXEC), "make a memory file"));
}

bool create_file(const fs::path& path, std::string_view bytes, mode_t mode) {
    const int number = ::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (number < 0 && errno == EEXIST) return false;
    const Descriptor file(check_syscall(number, "create " + path.string()));
    try {
        write_all(file.get(), bytes);
    } catch (const InternalError&) {
        ::unlink(path.c_str());
        throw;
    }
    return true;
}

void replace_file(const fs::path& path, const std::function<void(int descriptor)>& write, mode_t mode) {
    if (folder_exists(path)) throw UsageError(path.string() + " is a folder; name a file");
    if (path_exists(path) && !fs::is_regular_file(fs::symlink_status(path))) {  // such as /dev/stdout
        write(open_file(path, O_WRONLY | O_TRUNC).get());
        return;
    }
    const std::string temporary = path.string() + "." + std::to_string(::getpid()) + ".part";
    const Descriptor file(::open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
    if (!file) throw UsageError("cannot write " + path.string() + ": " + std::generic_category().message(errno));
    try {
        write(file.get());
        check_syscall(::rename(temporary.c_str(), path.c_str()), "write " + path.string());
    } catch (...) {
        ::unlink(temporary.c_str());
        throw;
    }
}

void replace_file(const fs::path& path, std::string_view bytes) {
    replace_file(path, [&](int descriptor) { write_all(descriptor, bytes); });
}

std::vector<std::string> list_folder(int folder) {
    const int own = check_syscall(::openat(folder, ".", O_RDONLY | O_DIRECTORY | O_CLOEXEC), "list a folder");
    const std::unique_ptr<DIR, int (*)(DIR*)> stream(::fdopendir(own), ::closedir);
    if (!stream) throw_system_error("list a folder");
    std::vector<std::string> names;
    while (const dirent* entry = ::readdir(stream.get())) {
        const std::string_view name = entry->d_name;
        if (name != "." && name != "..") names.emplace_back(name);
    }
    std::ranges::sort(names);
    return names;
}

void remove_tree(int folder, const std::string& name) {
    if (::unlinkat(folder, name.c_str(), 0) == 0 || errno == ENOENT) return;
    if (errno != EISDIR) throw_system_error("remove " + name);

    const auto enter = [](int parent, const std::string& child) {
        ::fchmodat(parent, child.c_str(), 0700, 0);
        const int flags = O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC;
        return Descriptor(check_syscall(::openat(parent, child.c_str(), flags), "open a folder to remove it"));
    };
    // This keeps one descriptor and a stack of names. Recursion would need a descriptor for each level, and a program
    // can nest folders deeply enough to use them all up.
    struct PendingFolder {
        std::string name;
        std::vector<std::string> remaining;
    };
    Descriptor current = enter(folder, name);
    std::vector<PendingFolder> pending{{name, list_folder(current.get())}};
    while (!pending.empty()) {
        if (pending.back().remaining.empty()) {
            current = Descriptor(check_syscall(::openat(current.get(), "..", O_PATH | O_CLOEXEC), "leave a folder"));
            check_syscall(::unlinkat(current.get(), pending.back().name.c_str(), AT_REMOVEDIR), "remove a folder");
            pending.pop_back();
            continue;
        }
        std::string next = std::move(pending.back().remaining.back());
        pending.back().remaining.pop_back();
        if (::unlinkat(current.get(), next.c_str(), 0) == 0) continue;
        if (errno != EISDIR) throw_system_error("remove " + next);
        current = enter(current.get(), next);
        pending.push_back({std::move(next), list_folder(current.get())});
    }
}

bool is_same_file(const fs::path& first, const fs::path& second) {
    std::error_code missing;
    return fs::equivalent(first, second, missing);
}

bool is_within(const fs::path& path, const fs::path& folder) {
    return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first == folder.end();
}

bool path_exists(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(path, ignored);
}

bool file_exists(const fs::path& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
}

bool folder_exists(const fs::path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

TemporaryFolder::TemporaryFolder(const fs::path& parent) {
    std::string name = (fs::canonical(parent) / "xorjudge-XXXXXX").string();
    if (::mkdtemp(name.data()) == nullptr) throw_system_error("make a folder in " + parent.string());
    path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
    try {
        remove_tree(AT_FDCWD, path_.string());
    } catch (const InternalError& error) {
        std::fprintf(stderr, "warning: %s\n", error.what());
    }
}

}  // namespace xorjudge
