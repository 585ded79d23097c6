#include "sandbox/work_folder.hpp"

#include <fmt/core.h>
#include <sys/stat.h>

#include <algorithm>

#include "sandbox/channel.hpp"

namespace xorjudge::sandbox {
namespace {

// Under root, programs do not run as the judge's user. The instance's own folder keeps everybody else out.
void grant_all_access(const fs::path& path) {
    ::chmod(path.c_str(), 0777);
}

bool open_up_if_type(const fs::path& path, fs::file_type type) {
    std::error_code missing;
    if (fs::symlink_status(path, missing).type() != type) return false;
    grant_all_access(path);
    return true;
}

void add_files(Files& files, const fs::path& folder, const fs::path& prefix) {
    for (const std::string& name : list_folder(open_file(folder).get())) {
        if (open_up_if_type(folder / name, fs::file_type::regular)) {
            files.push_back({(prefix / name).string(), Content::from_file(folder / name)});
        } else if (open_up_if_type(folder / name, fs::file_type::directory)) {
            add_files(files, folder / name, prefix / name);
        }
    }
}

}  // namespace

WorkFolder::WorkFolder(Descriptor instance_folder)
    : instance_folder_(std::move(instance_folder)),
      path_(fmt::format("/proc/self/fd/{}/{}", instance_folder_.get(), work_folder_name)),
      original_names_(list_folder(open_file(path_).get())) {}

void WorkFolder::make_folder(const fs::path& name) const {
    fs::path path = path_;
    for (const fs::path& part : name) {
        path /= part;
        if (open_up_if_type(path, fs::file_type::directory)) continue;
        remove_tree(AT_FDCWD, path);
        check_syscall(::mkdir(path.c_str(), 0777), "make a folder in the sandbox");
        grant_all_access(path);
    }
}

fs::path WorkFolder::make_empty_folder(const fs::path& name) const {
    remove(name);
    make_folder(name);
    return path_ / name;
}

void WorkFolder::remove(const fs::path& name) const {
    make_folder(name.parent_path());
    remove_tree(AT_FDCWD, path_ / name);
}

void WorkFolder::put(const fs::path& name, const Content& content) const {
    remove(name);
    content.write_to(open_file(path_ / name, O_WRONLY | O_CREAT | O_EXCL).get());
    grant_all_access(path_ / name);
}

void WorkFolder::link(const fs::path& name, const fs::path& target) const {
    remove(name);
    fs::create_symlink(target, path_ / name);
}

std::optional<Content> WorkFolder::find(const fs::path& name) const {
    fs::path path = path_;
    for (const fs::path& part : name.parent_path()) {
        path /= part;
        if (!open_up_if_type(path, fs::file_type::directory)) return std::nullopt;
    }
    path /= name.filename();
    if (!open_up_if_type(path, fs::file_type::regular)) return std::nullopt;
    return Content::from_file(path);
}

Files WorkFolder::files() const {
    Files files;
    add_files(files, path_, {});
    return files;
}

void WorkFolder::reset() const {
    const auto clear = [](const fs::path& path, const Strings& kept) {
        grant_all_access(path);
        const Descriptor folder = open_file(path);
        for (const std::string& name : list_folder(folder.get())) {
            if (!std::ranges::binary_search(kept, name)) remove_tree(folder.get(), name);
        }
    };
    clear(path_, original_names_);
    clear(path_.parent_path() / scratch_folder_name, {});
}

}  // namespace xorjudge::sandbox
