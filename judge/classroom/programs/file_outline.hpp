// What one source file of a student defines, and what it needs from other files. The outline is read from the tokens
// alone, with no compiler, so it also works for a file that does not compile.
#pragma once

#include <set>

#include "base/content.hpp"
#include "base/text.hpp"

namespace xorjudge::classroom {

enum class FileKind { c, cpp, header, java, kotlin, go, rust, python, javascript, other_source, data };

// A header, a Rust module, or a Python module as "a/b" or "./a".
struct Import {
    std::string name;
    bool is_bracketed = false;  // as in #include <name>
};

struct FileOutline {
    FileKind kind = FileKind::data;
    bool has_main = false;
    bool main_is_guarded = false;  // by #if, `__name__` or `require.main`, so that the file can be a library too
    std::string package;
    std::set<std::string> words;       // every identifier
    std::set<std::string> defined;     // types on the JVM, and functions in C, C++ and Kotlin
    std::set<std::string> declared;    // prototypes and extern variables in C and C++, and nested names on the JVM
    std::set<std::string> signatures;  // C and C++: functions that no other linked file may define
    std::vector<Import> imports;
    Strings literals;  // the strings that look like paths
};

// Reads the first 1 MiB, and keeps 300 imports and 300 literals. `is_source` says whether the extension is that of a
// known language.
FileOutline outline_file(const fs::path& name, const Content& content, bool is_source);

// Whether it is a header, or a file of templates or tables that is only ever included.
bool is_included_file(const fs::path& name);

}  // namespace xorjudge::classroom
