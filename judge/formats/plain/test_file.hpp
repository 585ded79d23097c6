// What the path of a file says about it: whether it is an input or an answer, and of which test case.
#pragma once

#include <optional>
#include <string>

#include "formats/plain/words.hpp"

namespace xorjudge::formats::plain {

// A file that may be test data. The examples are for "subtask1/in/paint.in.2".
struct TestFile {
    std::string path;
    Strings folders;                   // without the words for a role: "subtask1"
    std::string stem;                  // without the word for its role: "paint.2"
    Meaning role = Meaning::unknown;   // input or answer; unknown if only a partner can show that it is an input
    bool is_certain = false;           // nothing but test data has such a name, so it must have a partner
    bool is_marked_by_folder = false;  // only its folder gives the role

    // The folders and the stem, as a path.
    std::string test_name() const;
};

// The role that the folders of the path give: input for "in/1.txt".
Meaning folder_role(const std::string& path);

// Returns nothing for a file that is no test data, such as a source file. With `folders_decide`, the role of a folder
// wins over that in a file's name, as AtCoder's out/in01.txt needs.
std::optional<TestFile> as_test_file(const std::string& path, bool folders_decide = false);

}  // namespace xorjudge::formats::plain
