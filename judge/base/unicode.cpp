// The functions of text.hpp that read UTF-8. They are apart so that the sandbox helper does not need utf8proc.
#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>

#include "base/text.hpp"

namespace xorjudge {
namespace {

struct Character {
    std::string_view bytes;
    utf8proc_int32_t code = -1;  // negative for a single byte that is not valid UTF-8
};

Character take_character(std::string_view& text) {
    Character character;
    const utf8proc_ssize_t size =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &character.code);
    character.bytes = text.substr(0, size > 0 ? static_cast<std::size_t>(size) : 1);
    text.remove_prefix(character.bytes.size());
    return character;
}

std::size_t character_width(Character character) {
    return character.code < 0x80 ? 1 : static_cast<std::size_t>(utf8proc_charwidth(character.code));
}

bool is_safe_to_print(utf8proc_int32_t c) {
    const bool is_control = (c < 0x20 && c != '\n' && c != '\t') || (c >= 0x7F && c < 0xA0);
    const bool is_invisible = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069) || c == 0xFEFF;
    return !is_control && !is_invisible;
}

}  // namespace

bool is_utf8(std::string_view bytes) {
    while (!bytes.empty()) {
        if (take_character(bytes).code < 0) return false;
    }
    return true;
}

std::string repair_utf8(std::string_view bytes) {
    std::string text;
    while (!bytes.empty()) {
        const Character character = take_character(bytes);
        const int byte = static_cast<unsigned char>(character.bytes.front());
        if (character.code >= 0) text += character.bytes;
        if (character.code < 0) text += {static_cast<char>(0xC0 | byte >> 6), static_cast<char>(0x80 | (byte & 0x3F))};
    }
    return text;
}

std::string printable(std::string_view bytes) {
    std::string text;
    while (!bytes.empty()) {
        const Character character = take_character(bytes);
        if (is_safe_to_print(character.code)) {
            text += character.bytes;
            continue;
        }
        for (const char byte : character.bytes)
            text += byte == '\r' ? "\\r" : fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
    }
    return text;
}

std::string printable_line(std::string_view bytes) {
    return replace_all(replace_all(printable(bytes), "\n", "\\n"), "\t", "\\t");
}

std::string escape_html(std::string_view bytes) {
    std::string text = replace_all(printable(bytes), "&", "&amp;");
    text = replace_all(replace_all(replace_all(text, "<", "&lt;"), ">", "&gt;"), "\"", "&quot;");
    return replace_all(replace_all(text, "\uFFFE", "\\ufffe"), "\uFFFF", "\\uffff");  // XML cannot hold these two
}

std::size_t display_width(std::string_view text) {
    std::size_t columns = 0;
    while (!text.empty()) columns += character_width(take_character(text));
    return columns;
}

std::string fit_to_width(std::string_view text, std::size_t columns) {
    std::size_t used = display_width(text);
    if (used <= columns) return std::string(text) + std::string(columns - used, ' ');
    std::string start;
    used = 1;  // by the ellipsis
    for (Character next = take_character(text); used + character_width(next) <= columns; next = take_character(text)) {
        start += next.bytes;
        used += character_width(next);
    }
    return start + "…" + std::string(columns - std::min(used, columns), ' ');
}

}  // namespace xorjudge
