// Reads the generators, the validators, the checker and the manager of a TPS task. TPS builds them with Makefiles,
// which compile each C++ file on its own. The judge does the same, and does not read those Makefiles.
#include <fmt/core.h>

#include "base/cpp_directives.hpp"
#include "formats/tps/task.hpp"
#include "problem/file_kinds.hpp"

namespace xorjudge::formats::tps {
namespace {

constexpr const char* testlib_name = "testlib.h";

// Where else the testlib.h of TPS may be: in the task's other folders, and in a checkout of TPS that the link leads
// into.
std::vector<fs::path> other_testlib_paths(const fs::path& folder, const fs::path& link_target) {
    std::vector<fs::path> paths;
    for (const char* other : {"checker", "gen", "validator", "grader", "graders"})
        paths.push_back(fs::path(other) / testlib_name);
    for (fs::path above = link_target.parent_path(); above.has_relative_path(); above = above.parent_path())
        paths.push_back(folder / above / "extra-assets/testlib/testlib-cms.h");
    return paths;
}

// A repository often links to one testlib.h in a submodule, which may be empty or hold another version of TPS. Only the
// testlib.h of TPS can stand in for it: the usual one orders a checker's arguments differently.
void replace_missing_testlib(Task& task, const fs::path& folder, Source& source) {
    const fs::path path = folder / testlib_name;
    const bool includes_it = is_one_of(testlib_name, included_headers(source.files.front().content.head(mib(16))));
    if (!includes_it || is_readable_file(task.dir, path)) return;
    std::error_code not_a_link;
    const fs::path target = fs::read_symlink(task.dir.locate(path), not_a_link);
    for (const fs::path& other : other_testlib_paths(folder, target)) {
        if (!is_readable_file(task.dir, other) || !has_substring(task.dir.file(other).head(mib(1)), "registerChecker"))
            continue;
        source.headers.push_back({testlib_name, task.dir.file(other)});
        const auto is_about_it = [&](const Diagnostic& warning) {
            return warning.position.file.filename() == testlib_name;
        };
        if (std::ranges::none_of(task.problem.warnings, is_about_it))
            task.problem.warn({task.dir.locate(path)}, fmt::format("this file is missing, so {} is used in its place",
                                                                   other.lexically_normal().string()));
        return;
    }
    if (target.empty()) {
        source.read_error =
            fmt::format("{} is missing; copy extra-assets/testlib/testlib-cms.h of TPS to that name", path.string());
    } else if (!path_exists(task.dir.locate(path))) {
        source.read_error = fmt::format(
            "{} links to {}, which is missing; if that is in a submodule, run `git submodule update --init`, "
            "or else copy extra-assets/testlib/testlib-cms.h of TPS there",
            path.string(), target.string());
    }
}

// A script may run the folder's C++ programs by the names that the Makefile gives them, such as ./gen.exe.
Source script_with_helpers(Task& task, const fs::path& path, const std::string& interpreter) {
    const std::string text = task.dir.file(path).head(mib(1));
    Files files;
    std::string build = "#!/bin/sh\nset -e\n";
    for (const File& file : readable_files(task.dir, path.parent_path(), false)) {
        const std::string program = fs::path(file.name).replace_extension(".exe");
        const bool is_helper = is_cpp_source(file.name) && has_substring(text, program);
        if (is_helper)
            build += fmt::format("c++ -std=gnu++17 -O2 -o {} ./{}\n", shell_quote(program), shell_quote(file.name));
        if (is_helper || is_header(file.name) || file.name.ends_with(".py")) files.push_back(file);
        if (file.name.ends_with(".sh"))
            files.push_back({file.name, Content::from_string(normalize_newlines(file.content.head(mib(16))))});
    }
    files.push_back({"build", Content::from_string(build)});
    const std::string name = task.dir.locate(path).filename();
    return shell_script(task.dir.locate(path), fmt::format("exec {} ./{} \"$@\"", interpreter, shell_quote(name)),
                        std::move(files));
}

}  // namespace

Source shell_script(const fs::path& shown_path, const std::string& commands, Files files) {
    put_file(files, {"run", Content::from_string("#!/bin/sh\n" + commands + "\n")});
    return {.path = shown_path, .files = std::move(files)};
}

Source read_tool(Task& task, const fs::path& path) {
    Source source = task.dir.source(path);
    if (!source.read_error.empty() || !task.dir.has_file(path)) return source;
    if (path.extension() == ".sh") return script_with_helpers(task, path, "bash");
    if (is_cpp_source(path)) replace_missing_testlib(task, path.parent_path(), source);
    if (path.extension() != ".py") return source;
    if (source_contains(source, ".exe")) return script_with_helpers(task, path, "python3");
    source.language = "cpython";
    for (const File& file : readable_files(task.dir, path.parent_path(), false)) {
        if (file.name.ends_with(".py") && file.name != source.files.front().name) source.headers.push_back(file);
    }
    return source;
}

}  // namespace xorjudge::formats::tps
