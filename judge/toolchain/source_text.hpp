// Source code as text: its encoding, and its code apart from its comments and string literals.
#pragma once

#include "toolchain/language.hpp"

namespace xorjudge::toolchain {

// One line on why no compiler can read the file, such as that it is UTF-16. Empty if the file may be source code.
std::string find_encoding_error(const File& file);

// The text as the language's compiler accepts it. Where a language demands UTF-8, any other byte is read as Latin-1, so
// that a name in a comment never fails a program.
std::string normalize_source(std::string_view text, const Language& language);

// A rough reading of a source file, good enough for a hint or for a choice among files.
struct SourceScan {
    // No comments, and no lines that the C preprocessor probably skips. Each literal is "" if empty, and else "s".
    std::string code;
    Strings literals;  // as they are written, without the quotes

    // Whether `name` is in the code as a whole identifier.
    bool has_word(std::string_view name) const;
    // Whether `text`, which has no spaces, is in the code once that has none either.
    bool has_code(std::string_view text) const;
};

SourceScan scan_source(std::string_view text, const Language& language);

}  // namespace xorjudge::toolchain
