// Turns the bytes of a table, as a spreadsheet saves it, into text. A table may have 2,000,000 lines.
#pragma once

#include "base/errors.hpp"
#include "base/text.hpp"

namespace xorjudge {

struct TableText {
    std::string text;                   // UTF-8, with LF at the end of each line.
    bool is_code_page_guessed = false;  // The bytes were not Unicode, and were read as Windows-1252.
};

// `encoding` is a name that iconv knows. If it is empty, the bytes are UTF-8 or what Excel on Windows writes. `file` is
// for messages. Throws BadInput, and UsageError for an unknown encoding.
TableText decode_table(const std::string& bytes, const fs::path& file, const std::string& encoding);

// Other code pages cannot be told from Western Europe's, so the user is shown a name to check. Returns nothing if the
// name is the same in every code page.
std::optional<Diagnostic> code_page_warning(const std::string& name, const Position& position);

}  // namespace xorjudge
