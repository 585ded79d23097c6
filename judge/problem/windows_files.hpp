// Handles files as Windows saves them: with CR LF, with a byte order mark, or in UTF-16.
#pragma once

#include "base/content.hpp"

namespace xorjudge {

// Thumbs.db and the like, which Windows puts beside the user's files.
bool is_windows_system_file(std::string_view name);

// Throws BadInput with the way to save it as UTF-8, if `start` is that of a text in UTF-16.
void reject_utf16(std::string_view start, const Position& position);

// Whether it is text with a byte order mark, or with CR LF in `start`. Binary data is not.
bool is_windows_text(std::string_view start);

// A copy with LF for each CR LF, and without the byte order mark or a final Ctrl-Z. A large one lies in
// `scratch_folder`.
Content to_unix_text(const Content& content, const fs::path& scratch_folder);

// Removes each CR and the byte order mark from a script, since the kernel and the shell would read them as parts of
// names. Any other file is returned as it is.
File with_runnable_script(File file);

// Whether it is text with CR LF or a byte order mark. Only its start is read. Throws BadInput if it is UTF-16.
bool needs_unix_conversion(const Content& content, const Position& position);

}  // namespace xorjudge
