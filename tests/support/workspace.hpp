// A folder of a test's own, and small problem packages in it.
#pragma once

#include <map>
#include <string>

#include "base/files.hpp"

namespace xorjudge::testing {

using FileTexts = std::map<std::string, std::string>;  // by relative path

class TestFolder {
public:
    TestFolder();

    const fs::path& path() const { return folder_.path(); }
    fs::path operator/(const fs::path& name) const { return path() / name; }

    // Makes the folders on the way, and returns the whole path.
    fs::path write(const fs::path& name, const std::string& text) const;
    fs::path write_script(const fs::path& name, const std::string& text) const;

    // A package in the folder `name`, with these lines added to a minimal problem.yaml.
    fs::path write_package(const std::string& settings, const FileTexts& files,
                           const std::string& name = "problem") const;

private:
    TemporaryFolder folder_;
};

// Every file under the folder.
FileTexts read_tree(const fs::path& folder);

}  // namespace xorjudge::testing
