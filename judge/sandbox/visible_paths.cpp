#include "sandbox/visible_paths.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "base/files.hpp"

namespace xorjudge::sandbox {
namespace {

// Not /usr as a whole: share, src and the like are where problems get installed.
// clang-format off
constexpr std::array system_paths{
    "/bin", "/lib", "/lib32", "/lib64",
    "/usr/bin", "/usr/lib", "/usr/lib32", "/usr/lib64", "/usr/libexec", "/usr/include",
    "/usr/local/bin", "/usr/local/lib", "/usr/local/lib64", "/usr/local/libexec", "/usr/local/include",
    "/etc/alternatives", "/etc/ld.so.cache"};
// clang-format on

void add_without(std::set<fs::path>& paths, const fs::path& path, const Paths& hidden) {
    if (std::ranges::count(hidden, path) > 0) return;
    if (std::ranges::none_of(hidden, [&](const fs::path& secret) { return is_within(secret, path); })) {
        paths.insert(path);
        return;
    }
    std::error_code unreadable;
    for (const auto& entry : fs::directory_iterator(path, unreadable)) add_without(paths, entry.path(), hidden);
}

}  // namespace

bool is_system_path(const fs::path& path) {
    return std::ranges::any_of(system_paths, [&](const char* folder) { return is_within(path, folder); });
}

Strings visible_paths(const Paths& granted, const Paths& hidden) {
    Paths wanted(system_paths.begin(), system_paths.end());
    wanted.insert(wanted.end(), granted.begin(), granted.end());
    std::set<fs::path> paths;
    for (const fs::path& path : wanted) {
        std::error_code missing;
        const fs::path real = fs::canonical(path, missing);
        if (missing) continue;
        add_without(paths, real, hidden);
        if (fs::is_symlink(path)) paths.insert(fs::canonical(path.parent_path()) / path.filename());
    }
    Strings visible;
    for (const fs::path& path : paths) {
        if (visible.empty() || !is_within(path, visible.back())) visible.push_back(path.string());
    }
    return visible;
}

}  // namespace xorjudge::sandbox
