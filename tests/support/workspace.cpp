#include "tests/support/workspace.hpp"

namespace xorjudge::testing {

// Open to all, so that it is the sandbox that keeps a program out, and not a permission.
TestFolder::TestFolder() {
    fs::permissions(path(), fs::perms::all);
}

fs::path TestFolder::write(const fs::path& name, const std::string& text) const {
    fs::path whole = path() / name;
    fs::create_directories(whole.parent_path());
    write_file(whole, text);
    return whole;
}

fs::path TestFolder::write_script(const fs::path& name, const std::string& text) const {
    fs::path whole = write(name, "#!/bin/sh\n" + text);
    fs::permissions(whole, static_cast<fs::perms>(0755));
    return whole;
}

fs::path TestFolder::write_package(const std::string& settings, const FileTexts& files, const std::string& name) const {
    write(name + "/problem.yaml", "problem_format_version: 2025-09\nname: Test\nuuid: test\n" + settings);
    write(name + "/statement/problem.en.md", "Print the XOR of two numbers.\n");
    for (const auto& [file, text] : files) write(fs::path(name) / file, text);
    return path() / name;
}

FileTexts read_tree(const fs::path& folder) {
    FileTexts texts;
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file()) texts[entry.path().lexically_relative(folder)] = read_file(entry.path());
    }
    return texts;
}

}  // namespace xorjudge::testing
