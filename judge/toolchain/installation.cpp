#include "toolchain/installation.hpp"

#include <fmt/core.h>
#include <glob.h>
#include <sys/stat.h>
#include <sys/utsname.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "sandbox/process.hpp"

namespace xorjudge::toolchain {
namespace {

bool is_executable(const fs::path& path) {
    return ::access(path.c_str(), X_OK) == 0 && fs::is_regular_file(path);
}

// Follows links to the real installation, but keeps the name where it can: clang++ is a link to clang, and clang++-19
// is a link to clang++.
fs::path real_tool(const fs::path& path) {
    fs::path real = fs::canonical(path);
    const std::string name = path.filename();
    for (const std::string& kept : {name, name.substr(0, name.rfind('-'))}) {
        fs::path link = real.parent_path() / kept;
        std::error_code missing;
        const bool is_direct = fs::is_symlink(link, missing) && !fs::read_symlink(link).has_parent_path();
        if (is_direct && fs::equivalent(link, real, missing)) return link;
    }
    return real;
}

fs::path virtualenv_settings(const fs::path& tool) {
    return tool.parent_path().parent_path() / "pyvenv.cfg";
}

// A virtualenv's interpreter is a link, and finds its packages only when it is started by that link.
bool is_in_virtualenv(const fs::path& tool, const Language& language) {
    return language.is_python() && file_exists(virtualenv_settings(tool));
}

fs::path tool_to_run(const fs::path& path, const Language& language) {
    return is_in_virtualenv(path, language) ? fs::canonical(path.parent_path()) / path.filename() : real_tool(path);
}

std::optional<fs::path> resolve_shim(const fs::path& found, const Language& language) {
    if (is_in_virtualenv(found, language)) return tool_to_run(found, language);
    const fs::path real = fs::canonical(found);
    if (real.filename() == "ccache") return std::nullopt;  // the compiler itself is further down PATH
    const bool may_be_shim = !sandbox::is_system_path(real) ||
                             is_one_of(real.filename().string(), {"rustup", "mise", "snap"}) ||
                             Content::from_file(real).head({2}) == "#!";
    if (language.locate_arguments.empty() || !may_be_shim) return real_tool(found);
    const auto answer = sandbox::capture_output(found, language.locate_arguments);
    if (!answer) return std::nullopt;  // a shim with no version behind it
    const fs::path reported = std::string(trimmed(*answer)) + language.locate_suffix;
    return reported.is_absolute() && is_executable(reported) ? std::optional(tool_to_run(reported, language))
                                                             : std::nullopt;
}

// Fills in only the tool and the command.
Installation find_tool(const Strings& names, const Language& language) {
    const char* search_path = std::getenv("PATH");
    for (const std::string& name : names) {
        for (const std::string& folder : split(search_path != nullptr ? search_path : "/usr/bin:/bin", ':')) {
            const fs::path candidate = fs::path(folder) / name;
            // A relative entry would run whatever the current folder holds, and that may be an untrusted package.
            if (!candidate.is_absolute() || !is_executable(candidate)) continue;
            if (auto tool = resolve_shim(candidate, language)) return {.tool = *tool, .command = candidate.filename()};
        }
    }
    throw MissingTool(fmt::format("{} needs {}, which is not installed; on Debian it is in the package {}",
                                  language.name, join(names, " or "), language.debian_package));
}

std::string tool_identity(const fs::path& tool) {
    struct stat status {};
    if (::stat(tool.c_str(), &status) < 0) throw_system_error("look at " + tool.string());
    return fmt::format("{} {} {} {}.{};", tool.string(), status.st_ino, status.st_size, status.st_ctim.tv_sec,
                       status.st_ctim.tv_nsec);
}

void add_matches(Strings& paths, const std::string& pattern) {
    glob_t found{};
    if (::glob(pattern.c_str(), GLOB_NOMAGIC, nullptr, &found) == 0) {
        paths.insert(paths.end(), found.gl_pathv, found.gl_pathv + found.gl_pathc);
    }
    ::globfree(&found);
}

// Never the root as a whole: for ~/bin/python3 that would be the home folder.
void add_tool(Installation& installation, const fs::path& tool, const Language& language) {
    const fs::path root = tool.parent_path().parent_path();
    installation.identity += tool_identity(tool);
    installation.readable.push_back(tool);
    if (tool.parent_path().filename() == "bin") {
        for (const char* folder : {"bin", "lib", "lib64", "libexec", "include"})
            installation.readable.push_back(root / folder);
    }
    for (const std::string& pattern : expand_placeholders(language.readable_paths, {{"root", {root}}}))
        add_matches(installation.libraries, pattern);
    for (const std::string& pattern : expand_placeholders(language.library_folders, {{"root", {root}}}))
        add_matches(installation.library_folders, pattern);
}

// The virtualenv's packages, the installation that it was made from, and each link on the way there.
void add_virtualenv(Installation& installation, const Language& language) {
    const fs::path settings = virtualenv_settings(installation.tool);
    installation.libraries.push_back(settings);
    installation.libraries.push_back(settings.parent_path() / "lib");
    for (fs::path link = installation.tool; fs::is_symlink(link);) {
        link = link.parent_path() / fs::read_symlink(link);
        installation.readable.push_back(link);
    }
    add_tool(installation, fs::canonical(installation.tool), language);
    // With `venv --copies` there is no link to follow.
    for (const std::string& line : split(read_file(settings), '\n')) {
        const std::size_t sign = line.find('=');
        if (sign == std::string::npos || trimmed(line.substr(0, sign)) != "home") continue;
        const fs::path base = fs::path(trimmed(line.substr(sign + 1))) / installation.tool.filename();
        if (base.is_absolute() && is_executable(base)) add_tool(installation, fs::canonical(base), language);
    }
}

// A library among the system's files needs no `reads`, but a command names it: `-cp .:/usr/local/lib/algorithms.jar`.
void add_named_libraries(Installation& installation, const Language& language) {
    for (const Strings* words : {&language.flags, &language.compile, &language.run, &language.environment}) {
        for (const std::string& part : split(join(*words, ":"), ':')) {
            const std::string path = part.substr(std::min(part.find('/'), part.size()));
            if (sandbox::is_system_path(path) && part.find('{') == std::string::npos)
                add_matches(installation.libraries, path);
        }
    }
}

}  // namespace

Installation find_installation(const Language& language) {
    Installation installation = find_tool(language.tool, language);
    add_tool(installation, installation.tool, language);
    if (is_in_virtualenv(installation.tool, language)) add_virtualenv(installation, language);
    utsname system{};
    check_syscall(::uname(&system), "learn this computer's architecture");
    const auto large_data = language.large_data_flags.find(system.machine);
    Placeholders& values = installation.placeholders;
    values = {{"tool", {installation.tool}},
              {"root", {installation.tool.parent_path().parent_path()}},
              {"standard", {language.standard}},
              {"linker", {}},
              {"large_data", large_data != language.large_data_flags.end() ? large_data->second : Strings{}}};
    if (!language.runtime.empty()) {
        const fs::path runtime = find_tool(language.runtime, language).tool;
        add_tool(installation, runtime, language);
        values["runtime"] = {runtime};
    }
    for (const auto& [linker, flags] : language.linkers) {
        const fs::path path = fs::path("/usr/bin") / linker;  // on the PATH that the compiler gets
        if (!is_executable(path)) continue;
        values["linker"] = flags;
        installation.identity += tool_identity(path);
        break;
    }
    values["flags"] = expand_placeholders(language.flags, values);
    installation.readable.insert(installation.readable.end(), installation.libraries.begin(),
                                 installation.libraries.end());
    add_named_libraries(installation, language);
    return installation;
}

}  // namespace xorjudge::toolchain
