// Turns values into text, the same way in every locale, and makes untrusted bytes safe to show in a message.
#pragma once

#include <charconv>
#include <concepts>
#include <cstddef>
#include <string>
#include <string_view>
#include <type_traits>

namespace xorjudge::setter {

/// Appends a character, a string, an integer, or the shortest decimal that reads back as the same double.
template <class Value>
void append_text(std::string& text, const Value& value) {
    if constexpr (std::same_as<Value, bool>) {
        text += value ? '1' : '0';
    } else if constexpr (std::is_arithmetic_v<Value> && !std::same_as<Value, char>) {
        char digits[48];
        const char* end = std::to_chars(digits, digits + sizeof digits, value).ptr;
        text.append(digits, static_cast<std::size_t>(end - digits));
    } else {
        text += value;
    }
}

template <class... Parts>
std::string concat(const Parts&... parts) {
    std::string text;
    (append_text(text, parts), ...);
    return text;
}

/// Printable ASCII stays; every other byte becomes \xNN. Text past `limit` bytes is replaced by "...".
inline std::string escape(std::string_view bytes, std::size_t limit) {
    constexpr std::string_view hex_digits = "0123456789abcdef";
    std::string text;
    for (const char character : bytes.substr(0, limit)) {
        const auto byte = static_cast<unsigned char>(character);
        if (byte >= ' ' && byte <= '~') {
            text += character;
        } else {
            text += {'\\', 'x', hex_digits[byte / 16], hex_digits[byte % 16]};
        }
    }
    if (bytes.size() > limit) text += "...";
    return text;
}

/// A short, escaped excerpt in double quotes.
inline std::string quote(std::string_view bytes) {
    return concat('"', escape(bytes, 32), '"');
}

/// `"a", "b", "c"`, for a message that lists what is allowed.
template <class Words>
std::string quote_all(const Words& words) {
    std::string text;
    for (const auto& word : words) text += concat(text.empty() ? "" : ", ", quote(word));
    return text;
}

}  // namespace xorjudge::setter
