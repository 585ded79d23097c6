#include "formats/cms/programs.hpp"

#include <algorithm>
#include <set>

namespace xorjudge::formats::cms {
namespace {

// The best comes first. A file with no extension is a script or a built program. The judge has no built-in language for
// those after it.
const Strings& program_extensions() {
    static const Strings extensions{".cpp", ".cc", ".cxx", ".c++", ".c", ".py",  ".py2", ".py3", ".rs",  ".java",
                                    ".go",  ".kt", ".js",  ".sh",  "",   ".pas", ".cs",  ".hs",  ".php", ".rb"};
    return extensions;
}

// A task whose list of test cases holds the inputs themselves links its generator to /bin/echo. The link leads out of
// the package, so a script calls the sandbox's own command instead.
std::optional<std::string> linked_system_command(const PackageDir& dir, const fs::path& path) {
    const fs::path target = link_target(dir, path);
    const bool is_known = is_one_of(target.parent_path().string(), {"/bin", "/usr/bin"}) &&
                          is_one_of(target.filename().string(), {"echo", "cat", "true"});
    return is_known ? std::optional(target.filename().string()) : std::nullopt;
}

// The interpreter that the first line names, such as "python3"; empty if the file has no `#!` line.
std::string interpreter_of(const Content& script) {
    const std::string line = split(without_byte_order_mark(script.head({200})), '\n').front();
    if (!line.starts_with("#!")) return {};
    for (const std::string& word : split_words(line.substr(2))) {
        std::string name = fs::path(word).filename();
        if (name != "env" && !name.starts_with('-')) return name;
    }
    return {};
}

// task-maker runs CPython, which has packages such as numpy and yaml. For `python` the engine tells the version.
std::string python_language(const std::string& interpreter) {
    if (interpreter == "pypy" || interpreter.starts_with("pypy2") || interpreter.starts_with("python2"))
        return "python2";
    return interpreter.empty() || interpreter.starts_with("python3") ? "cpython" : "";
}

// Every word of its import statements.
Strings imported_words(const Content& module) {
    Strings words;
    for (std::string line : split(module.head(mib(1)), '\n')) {
        line.resize(std::min(line.find('#'), line.size()));
        std::ranges::replace_if(line, std::not_fn(is_word_char), ' ');
        const Strings in_line = split_words(line);
        if (is_one_of("import", in_line)) words.insert(words.end(), in_line.begin(), in_line.end());
    }
    return words;
}

void add_python_modules(PackageDir& dir, const fs::path& path, Source& source) {
    const fs::path folder = path.parent_path();
    const Strings names = dir.names(folder);
    std::set<std::string> unused(names.begin(), names.end());
    unused.erase(path.filename());
    for (Files pending = source.files; !pending.empty();) {
        const Strings words = imported_words(pending.back().content);
        pending.pop_back();
        Files found;
        for (const std::string& word : words) {
            const std::string name = word + ".py";
            if (unused.erase(name) > 0 && dir.has_file(folder / name)) found.push_back({name, dir.file(folder / name)});
            if (unused.erase(word) == 0) continue;
            for (const File& file : dir.files_under(folder / word)) {
                if (file.name.ends_with(".py")) found.push_back({word + "/" + file.name, file.content});
            }
        }
        pending.insert(pending.end(), found.begin(), found.end());
        source.headers.insert(source.headers.end(), found.begin(), found.end());
    }
}

void complete_tool(PackageDir& dir, const fs::path& path, Source& source) {
    if (!dir.has_file(path)) dir.fail(path, "this must be a file, not a folder");
    File& program = source.files.front();
    const std::string interpreter = interpreter_of(program.content);
    const bool names_python = interpreter.starts_with("python") || interpreter.starts_with("pypy");
    if (!path.has_extension() && names_python) program.name += ".py";
    if (program.name.ends_with(".py")) {
        source.language = python_language(interpreter);
        add_python_modules(dir, path, source);
    } else if (!path.has_extension() || path.extension() == ".sh") {
        program.name = "run";
    }
    for (const char* name : {"limiti.yaml", "constraints.yaml"}) {
        const fs::path constraints = path.parent_path() / name;
        if (dir.has_file(constraints)) source.headers.push_back({name, dir.file(constraints)});
    }
}

// Whether a string in the program or its modules is the folder's name, or a path in that folder.
bool names_folder(const Source& source, const std::string& folder) {
    const Strings spellings{"'" + folder + "'", '"' + folder + '"', "'" + folder + "/", '"' + folder + "/"};
    return std::ranges::any_of(spellings, [&](const std::string& spelling) {
        return source_contains(source, spelling) || source_contains({.files = source.headers}, spelling);
    });
}

Files texts_in(PackageDir& dir, const fs::path& folder) {
    const std::string task_folder = fs::canonical(dir.locate(".")).filename();
    Files texts;
    for (const fs::path name : dir.names(folder)) {
        const fs::path path = folder / name;
        const bool is_text = is_one_of(name.extension().string(), {".tex", ".txt", ".in"});
        if (!is_text || !path_exists(dir.locate(path)) || !dir.has_file(path)) continue;
        texts.push_back({path, dir.file(path)});
        // A generator may take the task's name from its working folder, which in the sandbox is named "box".
        if (name == task_folder + ".tex") put_file(texts, {folder / "box.tex", dir.file(path)});
    }
    return texts;
}

}  // namespace

bool is_source_name(const fs::path& name) {
    return name.has_extension() && is_one_of(lowercase(name.extension().string()), program_extensions());
}

fs::path find_program(PackageDir& dir, const Strings& folders, const Strings& stems) {
    const Strings& extensions = program_extensions();
    fs::path best;
    auto best_extension = extensions.end();
    for (const std::string& folder : folders) {
        for (const fs::path name : dir.names(folder)) {
            const auto extension = std::ranges::find(extensions, lowercase(name.extension().string()));
            if (extension >= best_extension || !is_one_of(lowercase(name.stem().string()), stems)) continue;
            best = folder / name;
            best_extension = extension;
        }
    }
    return best;
}

Source read_tool(PackageDir& dir, const fs::path& path) {
    if (const auto command = linked_system_command(dir, path)) {
        const std::string script = "#!/bin/sh\nexec " + *command + " \"$@\"\n";
        return {.path = dir.locate(path), .files = {{"run", Content::from_string(script)}}};
    }
    Source source = dir.source(path);
    try {
        if (source.read_error.empty()) complete_tool(dir, path, source);
    } catch (const BadInput& bad_input) {
        source.read_error = bad_input.what();  // it matters only if the program is needed
    }
    return source;
}

Source read_generator(PackageDir& dir, const fs::path& path) {
    Source source = read_tool(dir, path);
    Files texts;
    for (const char* folder : {"gen", "statement", "testo"}) {
        if (names_folder(source, folder)) std::ranges::move(texts_in(dir, folder), std::back_inserter(texts));
    }
    source.headers.insert(source.headers.end(), texts.begin(), texts.end());
    return source;
}

fs::path link_target(const PackageDir& dir, const fs::path& path) {
    std::error_code not_a_link;
    return dir.has_folder(path.parent_path()) ? fs::read_symlink(dir.locate(path), not_a_link) : fs::path();
}

}  // namespace xorjudge::formats::cms
