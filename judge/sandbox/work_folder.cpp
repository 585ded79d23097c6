#include "sandbox/work_folder.hpp"

#include <fmt/core.h>
#include <sys/stat.h>

#include <algorithm>

#include "sandbox/channel.hpp"

namespace xorjudge {
namespace {

// Anyone may: the cell's own folder keeps others out, and under root the program is not the judge's user.
void open_up(const fs::path& path) {
    ::chmod(path.c_str(), 0777);
}

bool is_real(const fs::path& path, fs::file_type type) {
    std::error_code missing;
    if (fs::symlink_status(path, missing).type() != type) return false;
    open_up(path);
    return true;
}

void add_files(Files& files, const fs::path& folder, const fs::path& prefix) {
    for (const std::string& name : entry_names(open_file(folder).get())) {
        if (is_real(folder / name, fs::file_type::regular)) {
            files.push_back({(prefix / name).string(), Content::file(folder / name)});
        } else if (is_real(folder / name, fs::file_type::directory)) {
            add_files(files, folder / name, prefix / name);
        }
    }
}

}  // namespace

Box::Box(Descriptor cell_folder)
    : cell_folder_(std::move(cell_folder)),
      path_(fmt::format("/proc/self/fd/{}/{}", cell_folder_.get(), box_folder)),
      original_names_(entry_names(open_file(path_).get())) {}

void Box::make_folder(const fs::path& name) const {
    fs::path path = path_;
    for (const fs::path& part : name) {
        path /= part;
        if (is_real(path, fs::file_type::directory)) continue;
        remove_entry(AT_FDCWD, path);
        checked(::mkdir(path.c_str(), 0777), "make a folder in the sandbox");
        open_up(path);
    }
}

void Box::remove(const fs::path& name) const {
    make_folder(name.parent_path());
    remove_entry(AT_FDCWD, path_ / name);
}

void Box::put(const fs::path& name, const Content& content) const {
    remove(name);
    content.write_to(open_file(path_ / name, O_WRONLY | O_CREAT | O_EXCL).get());
    open_up(path_ / name);
}

void Box::link(const fs::path& name, const fs::path& target) const {
    remove(name);
    fs::create_symlink(target, path_ / name);
}

std::optional<Content> Box::find(const fs::path& name) const {
    fs::path path = path_;
    for (const fs::path& part : name.parent_path()) {
        path /= part;
        if (!is_real(path, fs::file_type::directory)) return std::nullopt;
    }
    path /= name.filename();
    if (!is_real(path, fs::file_type::regular)) return std::nullopt;
    return Content::file(path);
}

Files Box::files() const {
    Files files;
    add_files(files, path_, {});
    return files;
}

void Box::tidy() const {
    const auto clear = [](const fs::path& path, const Words& kept) {
        open_up(path);
        const Descriptor folder = open_file(path);
        for (const std::string& name : entry_names(folder.get())) {
            if (!std::ranges::binary_search(kept, name)) remove_entry(folder.get(), name);
        }
    };
    clear(path_, original_names_);
    clear(path_.parent_path() / scratch_folder, {});
}

}  // namespace xorjudge
