// Only the start of a file is examined, so that large test data is not read twice.
#include "problem/windows_files.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace xorjudge {
namespace {

// Ctrl-Z, with which DOS programs ended a text. Old olympiads' test data still has it.
constexpr char dos_end_mark = '\x1A';

}  // namespace

bool is_windows_system_file(std::string_view name) {
    const std::string lower = lowercase(name);
    // The last is the mark of a download, which becomes a file of its own when it is copied into WSL.
    return is_one_of(lower, {"thumbs.db", "ehthumbs.db", "desktop.ini"}) || lower.ends_with("zone.identifier");
}

void reject_utf16(std::string_view start, const Position& position) {
    const bool has_mark = start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF");
    if (!has_mark || (start.size() > 2 && start.substr(0, 200).find('\0') == std::string_view::npos)) return;
    throw BadInput(position,
                   "this file is saved as UTF-16, as Notepad's \"Unicode\" and PowerShell's `>` do; save it as UTF-8");
}

bool is_windows_text(std::string_view start) {
    if (start.starts_with(byte_order_mark)) return true;
    if (start.ends_with(dos_end_mark)) start.remove_suffix(1);
    if (!has_substring(start, "\r\n")) return false;
    return std::ranges::none_of(start, [](char c) { return static_cast<unsigned char>(c) < ' ' && !is_space(c); });
}

Content to_unix_text(const Content& content, const fs::path& scratch_folder) {
    Spool unmarked(scratch_folder);
    ContentReader reader(content);
    std::string last(without_byte_order_mark(reader.next()));
    for (auto chunk = reader.next(); !chunk.empty(); chunk = reader.next()) unmarked.append(std::exchange(last, chunk));
    if (last.ends_with(dos_end_mark)) last.pop_back();
    unmarked.append(last);
    return spool_copy(unmarked.finish(), scratch_folder, true);
}

File with_runnable_script(File file) {
    const std::string start = file.content.head(kib(4));
    const bool is_script = without_byte_order_mark(start).starts_with("#!") || file.name.ends_with(".sh") ||
                           file.name == "build" || file.name == "run";
    if (is_script && is_windows_text(start) && file.content.size() <= mib(16))
        file.content = Content::from_string(normalize_newlines(file.content.text()));
    return file;
}

bool needs_unix_conversion(const Content& content, const Position& position) {
    ContentReader reader(content);
    std::string_view chunk = reader.next();
    reject_utf16(chunk, position);
    const bool has_mark = chunk.starts_with(byte_order_mark);
    while (!has_mark && !chunk.empty() && chunk.find('\n') == std::string_view::npos) chunk = reader.next();
    return is_windows_text(chunk);
}

}  // namespace xorjudge
