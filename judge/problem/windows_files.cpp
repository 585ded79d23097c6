#include "problem/windows_files.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace xorjudge {

bool is_system_file(std::string_view name) {
    const std::string lower = lowercase(name);
    // The last is the mark of a download, which becomes a file of its own when it is copied into WSL.
    return lower == "thumbs.db" || lower == "ehthumbs.db" || lower == "desktop.ini" ||
           lower.ends_with("zone.identifier");
}

void refuse_utf16(std::string_view start, const Position& position) {
    const bool has_mark = start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF");
    if (!has_mark || (start.size() > 2 && start.substr(0, 200).find('\0') == std::string_view::npos)) return;
    throw BadInput(position,
                   "this file is saved as UTF-16, as Notepad's \"Unicode\" and PowerShell's `>` do; save it as UTF-8");
}

bool has_windows_form(std::string_view start) {
    if (start.starts_with(byte_order_mark)) return true;
    if (start.find("\r\n") == std::string_view::npos) return false;
    return std::ranges::none_of(start, [](char c) { return static_cast<unsigned char>(c) < ' ' && !is_space(c); });
}

Content in_plain_form(const Content& content, const fs::path& scratch_folder) {
    Spool unmarked(scratch_folder);
    ContentReader reader(content);
    unmarked.append(without_byte_order_mark(reader.next()));
    for (auto piece = reader.next(); !piece.empty(); piece = reader.next()) unmarked.append(piece);
    return spooled(unmarked.finish(), scratch_folder, true);
}

File with_runnable_script(File file) {
    const std::string start = file.content.head(kib(4));
    const bool is_script = without_byte_order_mark(start).starts_with("#!") || file.name.ends_with(".sh") ||
                           file.name == "build" || file.name == "run";
    if (is_script && has_windows_form(start) && file.content.size() <= mib(16))
        file.content = Content::of(with_plain_lines(file.content.text()));
    return file;
}

}  // namespace xorjudge
